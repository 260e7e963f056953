<fudge_gear>
  <name>Gear</name>
  <longdesc>A weapon or armour. Of all that a character holds, the best of each counts.</longdesc>
  <parents><parent>tangible</parent></parents>
  <attributes>
    <moveable><shared>1</shared></moveable>
    <weapon_bonus><name>Weapon bonus</name><class>number</class></weapon_bonus>
    <armour_bonus><name>Armour bonus</name><class>number</class></armour_bonus>
  </attributes>
</fudge_gear>

<fudge_character>
  <name>Character</name>
  <longdesc>An actor with FUDGE's traits and wounds.</longdesc>
  <parents><parent>actor</parent></parents>
  <attributes>
    <strength><name>Strength</name><class>fudge_trait</class></strength>
    <agility><name>Agility</name><class>fudge_trait</class></agility>
    <toughness><name>Toughness</name><class>fudge_trait</class></toughness>
    <fighting><name>Fighting</name><class>fudge_trait</class><default>-2</default></fighting>
    <hostile>
      <name>Hostile</name>
      <shortdesc>Whether players may attack it.</shortdesc>
      <class>boolean</class>
    </hostile>
    <wounds>
      <name>Wounds</name>
      <shortdesc>The name of each wound that it bears.</shortdesc>
      <class>array</class><of>text</of>
    </wounds>

    <worst_wound>
      <name>Worst wound</name>
      <shortdesc>Its row of the wound track, or null.</shortdesc>
      <class>figured</class>
      <get>
        const wounds = rpg_get($object, 'wounds');
        return fudge_wound_track().findLast((level) => wounds.includes(level.name)) ?? null;
      </get>
    </worst_wound>
    <condition>
      <name>Condition</name>
      <shortdesc>Hurt takes one step off every roll, and Very Hurt takes two.</shortdesc>
      <class>figured</class>
      <get>
        const name = rpg_get($object, 'worst_wound')?.name ?? 'Unhurt';
        return name === 'Scratch' ? 'Scratched' : name;
      </get>
    </condition>
    <effective>
      <name>Effective level</name>
      <shortdesc>A trait, less the penalty of the worst wound.</shortdesc>
      <class>figured</class><args>$trait</args>
      <get>return rpg_get($object, $trait) + (rpg_get($object, 'worst_wound')?.penalty ?? 0);</get>
    </effective>
    <best_gear>
      <name>Best gear</name>
      <class>figured</class><args>$bonus</args>
      <get>
        const gear = rpg_get($object, 'contents').filter((thing) => rpg_is_a(thing, 'fudge_gear'));
        return Math.max(0, ...gear.map((thing) => rpg_get(thing, $bonus)));
      </get>
    </best_gear>
    <offence>
      <name>Offence</name>
      <shortdesc>Strength and weapon, added to each blow dealt.</shortdesc>
      <class>figured</class>
      <get>return rpg_get($object, 'strength') + rpg_get($object, 'best_gear', 'weapon_bonus');</get>
    </offence>
    <defence>
      <name>Defence</name>
      <shortdesc>Toughness and armour, taken off each blow suffered.</shortdesc>
      <class>figured</class>
      <get>return rpg_get($object, 'toughness') + rpg_get($object, 'best_gear', 'armour_bonus');</get>
    </defence>
    <may_act><get>return !rpg_get($object, 'worst_wound')?.disabling && $super();</get></may_act>
    <shown_stats><get>return [...$super(), 'condition', 'offence', 'defence'];</get></shown_stats>
  </attributes>

  <actions>
    <attack>
      <name>Attack</name>
      <link_title>attack !object</link_title>
      <shortdesc>Both sides roll their Fighting, and the better lands a blow.</shortdesc>
      <allow>
        return rpg_get($object, 'hostile')
          && $object !== $player
          && rpg_is_a($player, 'fudge_character')
          && rpg_get($object, 'may_act')
          && rpg_get($object, 'may_handle', $player);
      </allow>
      <action>
        const degree = fudge_contest(rpg_get($player, 'effective', 'fighting'), rpg_get($object, 'effective', 'fighting'));
        if (degree > 0) rpg_call($player, 'strike', $object, degree);
        else if (degree < 0) rpg_call($object, 'strike', $player, -degree);
        else drudge_report($player, 'circle', 'circles', `${drudge_name($object)}, and neither finds an opening`);
      </action>
    </attack>
  </actions>

  <methods>
    <strike>
      <args>$target, $degree</args>
      <script>
        const wound = rpg_call($target, 'suffer', $degree + rpg_get($object, 'offence') - rpg_get($target, 'defence'));
        const outcome = wound || 'no harm done';
        const [striker, struck] = [drudge_name($object), drudge_name($target)];
        rpg_set_message(`You strike ${struck}: ${outcome}.`, $object);
        drudge_tell_others($object, `${striker} strikes ${struck}: ${outcome}.`);
        if (wound && !rpg_get($target, 'may_act')) rpg_call($target, 'on_defeat', $object);
      </script>
    </strike>
    <!-- Marks the wound that this much damage deals, and returns its name; '' if there is none. -->
    <suffer>
      <args>$damage</args>
      <script>
        const track = fudge_wound_track();
        const dealt = track.findLastIndex((level) => $damage >= level.damage);
        if (dealt < 0) return '';
        const wounds = rpg_get($object, 'wounds');
        const free = track.slice(dealt).find((level) => wounds.filter((name) => name === level.name).length < level.boxes);
        if (free) rpg_add_to($object, 'wounds', free.name);
        return (free ?? track.at(-1)).name;
      </script>
    </suffer>
    <heal_wounds><script>rpg_set($object, 'wounds', []);</script></heal_wounds>
    <on_defeat>
      <args>$victor</args>
      <script>drudge_report($object, 'fall', 'falls', 'to the ground');</script>
    </on_defeat>
  </methods>
</fudge_character>
