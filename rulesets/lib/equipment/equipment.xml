<equippable>
  <name>Gear</name>
  <shortdesc>Gives its bonuses to whoever wears it.</shortdesc>
  <parents><parent>modifier_source</parent></parents>
  <attributes>
    <fits_slots><name>Fits</name><shortdesc>It goes in any one of these slots.</shortdesc><class>array</class><of>text</of></fits_slots>
    <also_fills><name>Also fills</name><shortdesc>Such as the other hand.</shortdesc><class>array</class><of>text</of></also_fills>
    <worn_by><name>Worn by</name><class>object</class><of>wearer</of></worn_by>
  </attributes>
  <methods>
    <on_destroy><script>unequip($object);</script></on_destroy>
  </methods>
</equippable>

<wearer>
  <name>Wearer of gear</name>
  <parents><parent>modifiable</parent></parents>
  <attributes>
    <slots><name>Slots</name><class>array</class><of>text</of></slots>
    <equipped><name>Equipped</name><shortdesc>What is in each filled slot.</shortdesc><class>map</class><of>equippable</of></equipped>
    <worn><class>figured</class><get>return [...new Set(Object.values(rpg_get($object, 'equipped')))];</get></worn>
    <modifier_sources><get>return [...$super(), ...rpg_get($object, 'worn')];</get></modifier_sources>
  </attributes>
</wearer>

<functions>
  <!-- Into a free slot if one fits; otherwise in place of what is in the first. -->
  <equip>
    <args>$who, $gear</args>
    <script>
      const slots = rpg_get($gear, 'fits_slots').filter((slot) => rpg_get($who, 'slots').includes(slot));
      const equipped = rpg_get($who, 'equipped');
      equip_in($who, $gear, slots.find((slot) => !equipped[slot]) ?? slots[0] ?? '');
    </script>
  </equip>

  <equip_in>
    <args>$who, $gear, $slot</args>
    <script>
      const needed = [$slot, ...rpg_get($gear, 'also_fills')], slots = rpg_get($who, 'slots');
      if (!rpg_get($gear, 'fits_slots').includes($slot) || !needed.every((slot) => slots.includes(slot))) rpg_refuse('That does not fit.');
      if (rpg_get($gear, 'worn_by') !== $who) unequip($gear);
      // The wearer is told only once the swap is whole, so that health is not cut to a maximum that lasts for an instant.
      for (const old of [$gear, ...needed.map((slot) => rpg_get($who, 'equipped')[slot] ?? 0)]) vacate_slots(old);
      for (const slot of needed) rpg_put($who, 'equipped', slot, $gear);
      rpg_set($gear, 'worn_by', $who);
      rpg_call($who, 'modifiers_changed');
    </script>
  </equip_in>

  <unequip>
    <args>$gear</args>
    <script>
      const who = rpg_get($gear, 'worn_by');
      vacate_slots($gear);
      if (who) rpg_call(who, 'modifiers_changed');
    </script>
  </unequip>

  <vacate_slots>
    <args>$gear</args>
    <script>
      const who = rpg_get($gear, 'worn_by');
      if (!who) return;
      rpg_set(who, 'equipped', Object.fromEntries(Object.entries(rpg_get(who, 'equipped')).filter(([, gear]) => gear !== $gear)));
      rpg_set($gear, 'worn_by', 0);
    </script>
  </vacate_slots>
</functions>
