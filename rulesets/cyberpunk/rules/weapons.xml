<handheld>
  <name>Handheld</name>
  <shortdesc>Goes in either hand.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <fits_slots><shared><item>right grip</item><item>left grip</item></shared></fits_slots>
  </attributes>
  <actions>
    <equip>
      <inputs>
        <slot>
          <class>text</class>
          <choices>return rpg_get($player, 'grips').map((value) => ({ value, title: value.replace('grip', 'hand') }));</choices>
        </slot>
      </inputs>
    </equip>
  </actions>
</handheld>

<shield>
  <name>Shield</name>
  <parents><parent>handheld</parent></parents>
  <attributes>
    <glyph><shared>0</shared></glyph>
    <block><name>Block</name><shortdesc>Percent of blows and bullets that it catches.</shortdesc><class>number</class><min>0</min></block>
    <rating><get>return `blocks ${rpg_get($object, 'block')}%`;</get></rating>
  </attributes>
</shield>

<scanner>
  <name>Scanner</name>
  <parents><parent>handheld</parent></parents>
  <attributes>
    <range><name>Range</name><shortdesc>Walls make no difference.</shortdesc><class>number</class><min>0</min><max>50</max></range>
    <rating>
      <get>
        const who = rpg_get($object, 'worn_by');
        if (!who) return '';
        const here = cell_of(who), near = rpg_at(rpg_get(who, 'location'), here, rpg_get($object, 'range'));
        const blips = Object.groupBy(near.filter((thing) => rpg_is_a(thing, 'enemy')), (enemy) => bearing(here, cell_of(enemy)));
        return Object.entries(blips).map(([way, enemies]) => `${enemies.length} ${way}`).join(', ') || 'all quiet';
      </get>
    </rating>
  </attributes>
</scanner>

<weapon>
  <name>Weapon</name>
  <parents><parent>handheld</parent></parents>
  <attributes>
    <damage><name>Damage</name><class>number</class><min>0</min></damage>
    <accuracy><name>Accuracy</name><shortdesc>Added to the chance to hit.</shortdesc><class>number</class></accuracy>
    <two_handed><name>Two-handed</name><shortdesc>Wants the right hand, and an empty left.</shortdesc><class>boolean</class></two_handed>
    <rating><get>return `damage ${by_quality($object, rpg_get($object, 'damage'))}`;</get></rating>
  </attributes>
</weapon>

<blade>
  <name>Melee weapon</name>
  <parents><parent>weapon</parent></parents>
  <attributes>
    <glyph><shared>/</shared></glyph>
    <sprite><shared>art/items/blade.svg</shared></sprite>
  </attributes>
</blade>

<gun>
  <name>Gun</name>
  <parents><parent>weapon</parent></parents>
  <attributes>
    <glyph><shared>┐</shared></glyph>
    <sprite><shared>art/items/pistol.svg</shared></sprite>
    <report><name>Sound</name><class>sound</class><shared>sound/shot.ogg</shared></report>
    <ammo><name>Ammunition</name><class>type</class><of>ammunition</of></ammo>
    <fire_rate><name>Fire rate</name><shortdesc>Bullets in one attack.</shortdesc><class>number</class><shared>1</shared><min>1</min><max>10</max></fire_rate>
    <range><name>Range</name><class>number</class><shared>10</shared><min>1</min><max>14</max></range>
    <magazine><name>Magazine</name><class>number</class><min>0</min></magazine>
    <loaded><name>Loaded</name><class>number</class><min>0</min></loaded>
    <rating><get>return listed([$super(), `${rpg_get($object, 'loaded')}/${rpg_get($object, 'magazine')} loaded`]);</get></rating>
    <spare>
      <shortdesc>The stack from which it can be topped up now, or 0.</shortdesc><class>figured</class>
      <get>
        return rpg_get($object, 'loaded') < rpg_get($object, 'magazine') ? stack_of(rpg_get($object, 'location'), rpg_get($object, 'ammo')) : 0;
      </get>
    </spare>
  </attributes>
  <methods>
    <on_create><script>rpg_call($object, 'fill');</script></on_create>
    <fill><script>rpg_set($object, 'loaded', rpg_get($object, 'magazine'));</script></fill>
    <reload>
      <script>
        const stack = rpg_get($object, 'spare');
        if (!stack) return;
        const rounds = Math.min(rpg_get($object, 'magazine') - rpg_get($object, 'loaded'), rpg_get(stack, 'quantity'));
        adjust($object, 'loaded', rounds);
        use_up(stack, rounds);
      </script>
    </reload>
  </methods>
</gun>
