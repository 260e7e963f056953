<!-- A sound game, in which tests plant faults. -->
<ruleset><uses>drudge</uses><player>trader</player><start>bazaar</start></ruleset>

<types>
  <trader>
    <parents><parent>actor</parent></parents>
    <attributes>
      <gold><class>number</class><default>20</default></gold>
      <savings><class>number</class></savings>
      <saved_at><class>number</class></saved_at>
      <offered><class>number</class></offered>
      <luck><class>number</class></luck>
    </attributes>
    <actions>
      <offer>
        <link_title>offer 5 gold</link_title>
        <allow>
          return $object === $player && rpg_get($player, 'location') === rpg_object('bazaar')
            && !rpg_get($player, 'offered') && rpg_get($player, 'gold') >= 5;
        </allow>
        <action>add($player, 'gold', -5); rpg_set($player, 'offered', 5); rpg_after(20, $player, 'lapse');</action>
      </offer>
      <accept>
        <link_title>accept the gold of !object</link_title>
        <allow>return $object !== $player && rpg_get($object, 'offered') > 0;</allow>
        <action>add($player, 'gold', rpg_get($object, 'offered')); rpg_set($object, 'offered', 0);</action>
      </accept>
    </actions>
    <methods>
      <lapse><script>add($object, 'gold', rpg_get($object, 'offered')); rpg_set($object, 'offered', 0);</script></lapse>
    </methods>
  </trader>

  <ruby>
    <parents><parent>tangible</parent></parents>
    <attributes><name><shared>ruby</shared></name><moveable><shared>1</shared></moveable></attributes>
    <actions>
      <polish>
        <link_title>polish ruby</link_title>
        <allow>return rpg_get($object, 'is_in', $player);</allow>
        <action>rpg_create('ruby', { location: $player }); rpg_destroy($object);</action>
      </polish>
    </actions>
  </ruby>

  <bank>
    <parents><parent>tangible</parent></parents>
    <actions>
      <deposit>
        <inputs><amount><class>number</class></amount></inputs>
        <action>
          if ($amount > rpg_get($player, 'gold')) rpg_refuse('You have not that much.');
          add($player, 'gold', -$amount);
          add($player, 'savings', $amount);
          rpg_set($player, 'saved_at', rpg_now());
        </action>
      </deposit>
      <withdraw>
        <allow>return rpg_get($player, 'savings') > 0 && rpg_now() - rpg_get($player, 'saved_at') >= 60;</allow>
        <action>add($player, 'gold', rpg_get($player, 'savings')); rpg_set($player, 'savings', 0);</action>
      </withdraw>
    </actions>
  </bank>

  <shrine>
    <parents><parent>tangible</parent></parents>
    <actions>
      <pray><action>add($player, 'luck', [0, 0, 0, 1, 1, 1, 1, 2, 2, 5][rpg_random(0, 9)]);</action></pray>
    </actions>
  </shrine>
</types>

<functions>
  <add><args>$who, $what, $amount</args><script>rpg_set($who, $what, rpg_get($who, $what) + $amount);</script></add>
</functions>

<objects>
  <room id="bazaar"><name>Bazaar</name></room>
  <ruby><location>bazaar</location></ruby>
  <container><name>pouch</name><location>bazaar</location><moveable>1</moveable></container>
  <exit><location>bazaar</location><destination>street</destination></exit>

  <room id="street"><name>Street</name></room>
  <bank id="bank"><name>bank</name><location>street</location></bank>
  <exit><location>street</location><destination>bazaar</destination></exit>
  <exit><location>street</location><destination>crypt</destination></exit>

  <room id="crypt"><name>Crypt</name></room>
  <shrine id="shrine"><name>shrine</name><location>crypt</location></shrine>
  <exit><location>crypt</location><destination>street</destination></exit>
  <exit><location>crypt</location><destination>pit</destination></exit>

  <room id="pit"><name>Pit</name></room>
  <exit><location>pit</location><destination>crypt</destination></exit>
</objects>

<tests>
  <invariant>return rpg_find('ruby').length === 1 || 'there is more than one ruby';</invariant>
  <invariant>
    const purses = rpg_find('trader').flatMap((who) => ['gold', 'savings', 'offered'].map((what) => rpg_get(who, what)));
    if (purses.some((gold) => gold < 0)) return 'someone is in debt';
    return purses.reduce((sum, gold) => sum + gold, 0) === 20 * rpg_find('trader').length || 'gold was made or lost';
  </invariant>
</tests>
