<rival_lair>
  <name>Rival lair</name>
  <shortdesc>Run by the computer. Breach it, and it will come for you.</shortdesc>
  <parents><parent>lair</parent></parents>
  <attributes>
    <holds_crown><name>Holds the crown</name><shortdesc>Breaching it wins the game.</shortdesc><class>boolean</class></holds_crown>
    <!-- Its level is all that an admin need give: it keeps every kind that a lair of that level could draw. -->
    <army>
      <get>
        const level = rpg_get($object, 'level');
        const kinds = rpg_find('henchman').filter((kind) => rpg_get(kind, 'lair_level') <= level);
        return Object.fromEntries(kinds.map((kind) => [kind, Math.ceil(rpg_get(kind, 'per_level') * level * 0.3)]));
      </get>
    </army>
    <grudges>
      <name>Grudges</name><class>array</class><of>player_lair</of>
    </grudges>
  </attributes>
  <methods>
    <fall_to>
      <args>$who</args>
      <script>
        const lair = rpg_get($who, 'lair');
        if (!rpg_get($object, 'grudges').includes(lair)) rpg_add_to($object, 'grudges', lair);
        rpg_set($object, 'should_update', true);
        if (!rpg_get($object, 'holds_crown') || rpg_get($who, 'crowned')) return;
        rpg_set($who, 'crowned', true);
        rpg_set_message({ sprite: 'art/scenes/crown.svg' }, $who);
        rpg_set_message('The Hollow King’s crown rolls down the steps and stops at your feet. Avaloria is yours!', $who);
      </script>
    </fall_to>
    <update>
      <shortdesc>Takes revenge after five minutes or so. It forgets those who have gone offline.</shortdesc>
      <script>
        const waiting = [];
        for (const target of rpg_get($object, 'grudges').filter((lair) => rpg_online(rpg_get(lair, 'lord')))) {
          if (rpg_get(target, 'protection', $object) || !chance(10)) waiting.push(target);
          else rpg_create('siege', { home: $object, target, army: rpg_get($object, 'army') });
        }
        rpg_set($object, 'grudges', waiting);
        rpg_set($object, 'should_update', waiting.length > 0);
      </script>
    </update>
  </methods>
</rival_lair>
