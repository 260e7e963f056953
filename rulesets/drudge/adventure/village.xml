<room amend="yes">
  <attributes>
    <detail><name>Detail</name><shortdesc>What a look around turns up.</shortdesc><class>text</class></detail>
  </attributes>
  <actions>
    <examine>
      <action>rpg_set_message(rpg_get($object, rpg_get($object, 'has_light') ? 'detail' : 'description'));</action>
    </examine>
  </actions>
</room>

<villager>
  <name>Villager</name>
  <parents><parent>actor</parent></parents>
  <attributes>
    <answers><name>Answers</name><shortdesc>What they say, by topic.</shortdesc><class>map</class><of>text</of></answers>
    <thanks><name>Said to a winner</name><class>text</class></thanks>
  </attributes>
  <actions>
    <ask>
      <name>Ask</name>
      <link_title>ask about !topic</link_title>
      <allow>return !rpg_get($player, 'won') && rpg_get($object, 'may_handle', $player);</allow>
      <inputs>
        <topic><name>Topic</name><class>text</class><choices>return Object.keys(rpg_get($object, 'answers'));</choices></topic>
      </inputs>
      <action>
        drudge_report($player, 'ask', 'asks', `${drudge_name($object)} about ${$topic}`);
        rpg_set_message(rpg_get($object, 'answers')[$topic]);
      </action>
    </ask>
    <tell_news>
      <name>Tell the news</name>
      <link_title>tell !object the news</link_title>
      <allow>return rpg_get($player, 'won') && rpg_get($object, 'may_handle', $player);</allow>
      <action>rpg_set_message(rpg_get($object, 'thanks'));</action>
    </tell_news>
  </actions>
</villager>

<fireside>
  <name>Fireside</name>
  <parents><parent>tangible</parent></parents>
  <actions>
    <rest>
      <name>Rest</name>
      <link_title>rest by !object</link_title>
      <shortdesc>Heals all your wounds.</shortdesc>
      <allow>return rpg_get($object, 'may_handle', $player);</allow>
      <action>
        rpg_call($player, 'heal_wounds');
        drudge_report($player, 'sit', 'sits', 'steaming by the fire until nothing hurts');
      </action>
    </rest>
  </actions>
</fireside>
