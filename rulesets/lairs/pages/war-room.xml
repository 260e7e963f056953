<war_room>
  <name>Page of targets</name>
  <parents><parent>place</parent></parents>
  <attributes>
    <famous><name>Roll of fame</name><class>array</class><of>lord</of></famous>
    <panels>
      <get>
        const home = rpg_get($who, 'lair'), level = rpg_get(home, 'level');
        const hostile = (target) => rpg_get(target, 'faction') !== rpg_get(home, 'faction');
        const rivals = rpg_find('rival_lair').filter(hostile).sort((a, b) => rpg_get(a, 'level') - rpg_get(b, 'level'));
        // Only the newest few of each level are looked at, so the page stays short in a crowded world.
        const players = [0, 1, -1, 2, -2].flatMap((gap) => rpg_find('player_lair', { level: level + gap }).slice(-12))
          .filter((lair) => !rpg_get(lair, 'protection', home)).slice(0, 6);
        const roll = rpg_get($object, 'famous').map((lord) => `${name_of(lord)}${rpg_get(lord, 'crowned') ? ', crowned' : ''}: ${rpg_get(lord, 'fame')}`);
        return [
          { title: 'Rival lairs', objects: rivals, stats: [...stats_of(home, ['might']), 'fame'] },
          { title: 'Towns', objects: rpg_find('town').filter(hostile) },
          { title: 'Other lords', objects: [...players, $who] },
          roll.length > 0 && { title: 'Roll of fame', text: roll.join('\n') },
        ];
      </get>
    </panels>
  </attributes>
  <methods>
    <honour>
      <args>$who</args>
      <script>
        const lords = [...new Set([...rpg_get($object, 'famous'), $who])];
        rpg_set($object, 'famous', lords.sort((a, b) => rpg_get(b, 'fame') - rpg_get(a, 'fame')).slice(0, 5));
      </script>
    </honour>
  </methods>
</war_room>

<lord amend="yes">
  <attributes><sprite><get>return rpg_get(rpg_get($object, 'lair'), 'sprite');</get></sprite></attributes>
  <actions>
    <besiege_by_name>
      <link_title>besiege a lord by name</link_title>
      <allow>return $object === $player && !expedition_of(rpg_get($player, 'lair'), 'siege');</allow>
      <!-- With a stamp, the name is asked for in a form and not on the line under the messages. -->
      <stamp>return 0;</stamp>
      <inputs><name><name>Their name</name><class>text</class></name></inputs>
      <action>
        const target = rpg_get(rpg_find('lord', { name: $name.trim() })[0] ?? 0, 'lair');
        if (!target) rpg_refuse('No lord of that name has a lair.');
        declare_siege($player, target);
      </action>
    </besiege_by_name>
  </actions>
</lord>
