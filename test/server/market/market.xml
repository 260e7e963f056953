<ruleset><name>Market</name><start>square</start></ruleset>

<types>
  <thing>
    <attributes>
      <name><class>text</class></name>
      <sprite><class>sprite</class></sprite>
      <contents><class>array</class><of>thing</of></contents>
      <location>
        <class>object</class>
        <set>rpg_remove_from($current, 'contents', $object); rpg_add_to($value, 'contents', $object);</set>
      </location>
    </attributes>
  </thing>

  <room>
    <parents><parent>thing</parent></parents>
    <attributes><next><class>object</class></next></attributes>
    <actions>
      <leave><action>rpg_set($player, 'location', rpg_get($object, 'next'));</action></leave>
      <shout>
        <action>for (const who of rpg_find('actor', { location: $object })) rpg_set_message('Hey!', who);</action>
      </shout>
    </actions>
  </room>

  <actor>
    <parents><parent>thing</parent></parents>
    <attributes><bought><class>number</class></bought></attributes>
    <actions><retire><action>rpg_destroy($object);</action></retire></actions>
  </actor>

  <item>
    <parents><parent>thing</parent></parents>
    <actions>
      <take>
        <allow>return rpg_get($object, 'location') !== $player;</allow>
        <action>rpg_set($object, 'location', $player);</action>
      </take>
      <drop>
        <allow>return rpg_get($object, 'location') === $player;</allow>
        <action>rpg_set($object, 'location', rpg_get($player, 'location'));</action>
      </drop>
    </actions>
  </item>

  <stall>
    <parents><parent>thing</parent></parents>
    <attributes><price><class>number</class><default>3</default></price></attributes>
    <actions>
      <buy>
        <inputs><count><class>number</class></count></inputs>
        <action>rpg_set($player, 'bought', rpg_get($player, 'bought') + $count); rpg_set_message('Sold.');</action>
      </buy>
      <haggle>
        <stamp>return rpg_get($object, 'price');</stamp>
        <action>rpg_set($object, 'price', rpg_get($object, 'price') + 1);</action>
      </haggle>
      <steal><action>rpg_set($player, 'bought', 99); rpg_set_message('Got it.'); rpg_refuse('You are seen.');</action></steal>
      <kick><action>rpg_set($player, 'bought', 99); throw new Error('hidden workings');</action></kick>
      <wait><action>for (;;);</action></wait>
    </actions>
  </stall>
</types>

<objects>
  <room id="square"><name>Square</name><next>alley</next></room>
  <room id="alley"><name>Alley</name><next>square</next></room>
  <stall id="stall"><name>stall</name><location>square</location></stall>
  <item id="sword"><name>sword</name><sprite>sword.svg</sprite><location>square</location></item>
  <item id="shield"><name>shield</name><location>square</location></item>
  <item id="coin"><name>coin</name><location>alley</location></item>
</objects>
