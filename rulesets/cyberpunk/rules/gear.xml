<gear>
  <name>Gear</name>
  <shortdesc>An item that is held, worn or implanted.</shortdesc>
  <parents><parent>item</parent><parent>equippable</parent></parents>
  <attributes>
    <loose><get>return !rpg_get($object, 'worn_by');</get></loose>
    <rating><shortdesc>Its chief number, in words.</shortdesc><class>figured</class><get>return '';</get></rating>
    <caption>
      <get>
        const equipped = rpg_get(rpg_get($object, 'worn_by'), 'equipped'), quality = rpg_get($object, 'quality');
        const slot = Object.keys(equipped).find((slot) => equipped[slot] === $object);
        return listed([slot?.replace('grip', 'hand'), rpg_get($object, 'rating'), quality !== 100 && `quality ${quality}`]);
      </get>
    </caption>
    <tooltip><get>return listed([$super(), describe_modifiers(rpg_get($object, 'flat'), rpg_get($object, 'percent'))]);</get></tooltip>
  </attributes>
  <actions>
    <equip>
      <link_title>!slot</link_title>
      <allow>return rpg_get($object, 'location') === $player && !rpg_get($object, 'worn_by');</allow>
      <inputs>
        <slot>
          <class>text</class>
          <choices>
            const slots = rpg_get($object, 'fits_slots');
            return slots.map((value) => ({ value, title: slots.length > 1 ? `wear on ${value}` : 'wear' }));
          </choices>
        </slot>
      </inputs>
      <action>equip_in($player, $object, $slot); spend($player, 1);</action>
    </equip>
    <stow>
      <allow>return rpg_get($object, 'worn_by') === $player;</allow>
      <action>unequip($object);</action>
    </stow>
  </actions>
</gear>

<armour>
  <name>Armour</name>
  <shortdesc>Covers the parts whose slots it fills, and their organs.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <glyph><shared>[</shared></glyph>
    <protection><name>Protection</name><shortdesc>Taken off each hit.</shortdesc><class>number</class><min>0</min></protection>
    <rating><get>return `armour ${by_quality($object, rpg_get($object, 'protection'))}`;</get></rating>
  </attributes>
</armour>

<implant>
  <name>Implant</name>
  <shortdesc>Fitted at a clinic. It comes out only to make room for another.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <glyph><shared>§</shared></glyph>
    <sprite><shared>art/items/chip.svg</shared></sprite>
    <bionic><name>Bionic</name><shortdesc>It stands in for its part, and all below it, if they are lost.</shortdesc><class>boolean</class></bionic>
  </attributes>
  <actions>
    <equip>
      <allow>return $super() && rpg_is_a(rpg_get($player, 'counter'), 'clinic');</allow>
      <inputs>
        <slot>
          <class>text</class>
          <choices>return rpg_get($object, 'fits_slots').map((value) => ({ value, title: `fit: ${value.replace(' implant', '')}` }));</choices>
        </slot>
      </inputs>
      <action>
        equip_in($player, $object, $slot);
        operate($player);
        tell(`You count back from ten, and wake with the ${rpg_get($object, 'name')} in place.`);
      </action>
    </equip>
    <stow><allow>return false;</allow></stow>
  </actions>
</implant>
