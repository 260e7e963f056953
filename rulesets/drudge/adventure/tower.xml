<!-- It locks behind everyone, so each player must find the key. The inner side has no keyhole, so nobody is shut in. -->
<sprung_door>
  <name>Door</name>
  <parents><parent>door</parent></parents>
  <methods>
    <lead>
      <script>
        rpg_set($object, 'is_open', false);
        rpg_set($object, 'locked', true);
        rpg_set_message('The wind slams the door behind you, and the lock snaps home.', $who);
        $super();
      </script>
    </lead>
  </methods>
</sprung_door>

<drowned_man>
  <name>Foe</name>
  <parents><parent>fudge_character</parent></parents>
  <attributes>
    <hostile><shared>1</shared></hostile>
    <is_present><get>return rpg_get($object, 'may_act');</get></is_present>
  </attributes>
  <actions>
    <examine>
      <action>
        $super();
        rpg_set_message(`He is ${rpg_get($object, 'condition')}, and his Fighting is ${fudge_word(rpg_get($object, 'effective', 'fighting'))}.`);
      </action>
    </examine>
  </actions>
  <methods>
    <on_defeat>
      <script>
        // Everyone in the room shares the victory, so that none is left with no foe to beat.
        const room = rpg_get($object, 'location');
        for (const who of rpg_find('traveller', { location: room })) {
          rpg_set(who, 'beat_wrecker', true);
          rpg_set_message('The Wrecker looks down at himself, surprised. Then he comes apart like a wave on a rock, and runs away between the flagstones. The stair is clear.', who);
        }
      </script>
    </on_defeat>
  </methods>
</drowned_man>

<haunted_room>
  <name>Room</name>
  <parents><parent>room</parent></parents>
  <methods>
    <on_enter>
      <script>
        if (rpg_get($who, 'beat_wrecker')) return;
        const wrecker = rpg_object('wrecker');
        if (!rpg_get(wrecker, 'may_act')) {
          rpg_call(wrecker, 'heal_wounds');
          drudge_tell_others(wrecker, 'Seawater wells up between the flagstones, and stands, and puts on a hat.');
        }
        rpg_set_message('“No lights,” says the Wrecker, in a voice like shingle. “Not tonight. She’s carrying silver.”', $who);
      </script>
    </on_enter>
  </methods>
</haunted_room>

<guarded_stair>
  <name>Way out</name>
  <parents><parent>exit</parent></parents>
  <attributes>
    <obstacle>
      <get>return rpg_get($who, 'beat_wrecker') ? '' : 'The Wrecker lays his cutlass across the stair, and slowly shakes his head.';</get>
    </obstacle>
  </attributes>
</guarded_stair>

<beacon_room>
  <name>Room</name>
  <parents><parent>room</parent></parents>
  <attributes>
    <scene>
      <get>
        if (!rpg_get($who, 'won')) return $super();
        return {
          text: 'The beam walks round the horizon, as steady as a clock. Far below, the ferry is making fast at the quay, and someone has begun to ring the inn’s bell and does not seem likely to stop.',
          sprite: 'adventure/art/scenes/ending.svg',
        };
      </get>
    </scene>
  </attributes>
</beacon_room>

<beacon>
  <name>Great lamp</name>
  <parents><parent>tangible</parent></parents>
  <actions>
    <kindle>
      <name>Kindle</name>
      <link_title>light !object</link_title>
      <allow>return !rpg_get($player, 'won') && rpg_get($object, 'may_handle', $player);</allow>
      <action>
        const oil = carried($player, 'oil_can');
        if (!oil) return rpg_set_message('The Wrecker has drained it dry. There will be oil in the keeper’s cellar.');
        if (!rpg_get(carried($player, 'storm_lantern'), 'lit')) return rpg_set_message('You need a flame. A lit lantern would do.');
        rpg_destroy(oil);
        rpg_set($player, 'won', true);
        rpg_set_message('You pour the oil and touch your flame to the wick. For a moment there is only a small blue bead. Then the lens takes hold of it, and throws it twenty miles.');
        rpg_set_message('Out in the dark, a ship’s length from the Teeth, the ferry puts her helm hard over. Forty-one people will be late for supper, and will complain about it for years.');
        rpg_set_message('The End. You have won!');
        for (const other of rpg_find('traveller')) {
          if (other !== $player && rpg_online(other)) {
            rpg_set_message(`A beam sweeps the sky: ${drudge_name($player)} has lit the great lamp.`, other);
          }
        }
      </action>
    </kindle>
  </actions>
</beacon>
