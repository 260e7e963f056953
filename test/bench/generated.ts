import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const TYPES_PER_FILE = 20;

/** A type in a tree with four children to a parent: five attributes, an action, a method, a function and an object. */
function typeNumber(n: number) {
  const parent = n === 0 ? 'tangible' : `kind_${(n - 1) >> 2}`;
  return `<kind_${n}>
  <parents><parent>${parent}</parent></parents>
  <attributes>
    <name><shared>kind ${n}</shared></name>
    <charge_${n}><class>number</class><default>3</default><verify>return $value >= 0;</verify></charge_${n}>
    <partner_${n}><class>object</class><of>${parent}</of></partner_${n}>
    <marks_${n}><class>array</class><of>text</of></marks_${n}>
    <worth_${n}>
      <class>figured</class><args>$who</args>
      <get>
        const held = rpg_get($who, 'contents').filter((thing) => rpg_is_a(thing, 'kind_${n}'));
        return total_${n}(held) + rpg_get($object, 'marks_${n}').length;
      </get>
    </worth_${n}>
  </attributes>
  <actions>
    <use_${n}>
      <link_title>use !object (!object.charge_${n})</link_title>
      <allow>return rpg_get($object, 'may_handle', $player) && rpg_get($object, 'worth_${n}', $player) > 0;</allow>
      <action>
        const partner = rpg_get($object, 'partner_${n}');
        if (partner) rpg_set(partner, 'location', $player);
        rpg_add_to($object, 'marks_${n}', rpg_get($player, 'name'));
        rpg_call(rpg_object('one_${n}'), 'drain', rpg_random(1, 3));
        drudge_report($player, 'use', 'uses', drudge_name($object));
      </action>
    </use_${n}>
  </actions>
  <methods>
    <drain>
      <args>$by</args>
      <script>rpg_set($object, 'charge_${n}', Math.max(0, rpg_get($object, 'charge_${n}') - $by));</script>
    </drain>
  </methods>
</kind_${n}>
<functions>
  <total_${n}>
    <args>$things</args>
    <script>return $things.reduce((sum, thing) => sum + rpg_get(thing, 'charge_${n}'), 0);</script>
  </total_${n}>
</functions>
<objects><kind_${n} id="one_${n}"/></objects>
`;
}

/** Writes a ruleset of this many types, over the base one. */
export function writeGeneratedRules(folder: string, count: number) {
  writeFileSync(join(folder, 'ruleset.xml'), '<ruleset><uses>drudge</uses></ruleset>');
  const types = Array.from({ length: count }, (_, n) => typeNumber(n));
  for (let first = 0; first < count; first += TYPES_PER_FILE)
    writeFileSync(join(folder, `types-${first}.xml`), types.slice(first, first + TYPES_PER_FILE).join(''));
}
