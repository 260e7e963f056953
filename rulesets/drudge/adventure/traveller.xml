<!-- The world is shared, but the story is each player's own: progress is kept here, never on the rooms. -->
<traveller>
  <name>Traveller</name>
  <parents><parent>fudge_character</parent></parents>
  <attributes>
    <sprite><shared>adventure/art/icons/traveller.svg</shared></sprite>
    <description><shared>Wet to the skin, and still the likeliest help that the ferry has tonight.</shared></description>
    <fighting><default>0</default></fighting>
    <beat_wrecker><name>Has beaten the Wrecker</name><class>boolean</class></beat_wrecker>
    <won><name>Has lit the great lamp</name><class>boolean</class></won>
    <fighting_word>
      <name>Fighting</name>
      <shortdesc>On a ladder from Terrible, through Fair, to Superb.</shortdesc>
      <class>figured</class>
      <get>return fudge_word(rpg_get($object, 'effective', 'fighting'));</get>
    </fighting_word>
    <agility_word>
      <name>Agility</name>
      <shortdesc>On a ladder from Terrible, through Fair, to Superb.</shortdesc>
      <class>figured</class>
      <get>return fudge_word(rpg_get($object, 'effective', 'agility'));</get>
    </agility_word>
    <shown_stats><get>return ['fighting_word', 'agility_word', ...$super()];</get></shown_stats>
    <task>
      <name>Task</name>
      <class>figured</class>
      <get>
        if (rpg_get($object, 'won')) return 'The light is burning and the ferry is home. You have won.';
        if (!rpg_get($object, 'may_act')) return 'You are down, but not done. Come round.';
        if (!carried($object, 'storm_lantern')) return 'Light the lighthouse before the ferry meets the reef. Start at the inn: you will need a lantern.';
        if (!carried($object, 'tower_key') && !rpg_get($object, 'beat_wrecker')) return 'Find the keeper, and the key to his tower.';
        if (!carried($object, 'oil_can')) return 'Fetch oil for the great lamp from the keeper’s cellar.';
        if (!rpg_get($object, 'beat_wrecker')) return 'Face what waits in the tower. The boathouse has gear that would help.';
        return 'Climb the tower and light the great lamp.';
      </get>
    </task>
    <view><get>return [{ title: 'Your task', area: 'side', text: rpg_get($object, 'task') }, ...$super()];</get></view>
  </attributes>

  <actions>
    <come_round>
      <name>Come round</name>
      <link_title>come round</link_title>
      <allow>return $object === $player && !rpg_get($player, 'may_act');</allow>
      <action>
        drudge_tell_others($player, `Two fishermen dart in and drag ${drudge_name($player)} away.`);
        rpg_call($player, 'heal_wounds');
        rpg_set($player, 'location', rpg_object('inn'));
        drudge_tell_others($player, `${drudge_name($player)} is carried in and set down by the fire.`);
        rpg_set_message('You wake by the inn’s fire, bandaged, with your things in a heap beside you. “Again, then,” says Morwen. “He doesn’t mend as fast as you do.”');
      </action>
    </come_round>
  </actions>

  <methods>
    <on_create>
      <script>rpg_set_message('The ferry was due at dusk. You were watching for her from the quay when the light on Gannet Head guttered, flared once, and went out.', $object);</script>
    </on_create>
    <on_leave>
      <script>
        // What they left lying about is tidied away. They can fetch another when they are back.
        for (const thing of rpg_find('loan', { borrower: $object })) {
          if (!rpg_get(thing, 'is_in', $object)) rpg_destroy(thing);
        }
      </script>
    </on_leave>
    <on_destroy>
      <script>
        for (const thing of rpg_find('loan', { borrower: $object })) rpg_destroy(thing);
      </script>
    </on_destroy>
  </methods>
</traveller>
