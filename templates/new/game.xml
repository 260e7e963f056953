<!-- Every .xml file in this folder is part of the game, and any may refer to any other. -->
<ruleset>
  <name>New game</name>
  <!-- Brings rooms, exits, things to carry, doors and speech. -->
  <uses>drudge</uses>
  <player>hero</player>
  <start>square</start>
</ruleset>

<!-- Types say what kinds of thing there are, and what can be done to them. -->
<types>
  <hero>
    <parents><parent>actor</parent></parents>
    <attributes>
      <gold><name>Gold</name><class>number</class><min>0</min></gold>
      <shown_stats><get>return ['gold'];</get></shown_stats>
    </attributes>
  </hero>

  <fountain>
    <parents><parent>tangible</parent></parents>
    <actions>
      <fish>
        <link_title>fish in !object</link_title>
        <allow>return rpg_get($object, 'may_handle', $player);</allow>
        <action>
          const found = rpg_random(2, 4);
          rpg_set($player, 'gold', rpg_get($player, 'gold') + found);
          rpg_set_message(`You fish out ${found} gold.`);
        </action>
      </fish>
    </actions>
  </fountain>
</types>

<!-- Objects are the things that a new world starts with. -->
<objects>
  <room id="square">
    <name>The Square</name>
    <description>Pigeons, cobbles, and a fountain full of other people’s wishes.</description>
  </room>
  <fountain id="fountain"><name>fountain</name><location>square</location></fountain>
  <exit><name>archway</name><location>square</location><destination>market</destination></exit>

  <room id="market">
    <name>The Market</name>
    <description>There is room here for a stall or two.</description>
  </room>
  <exit><name>archway</name><location>market</location><destination>square</destination></exit>
</objects>
