<ruleset>
  <name>Duel</name>
  <player>fighter</player>
  <start>yard</start>
</ruleset>

<types>
  <thing>
    <attributes>
      <name><class>text</class></name>
      <hidden><class>boolean</class></hidden>
      <contents><class>array</class><of>thing</of></contents>
      <location>
        <class>object</class>
        <set>rpg_remove_from($current, 'contents', $object); rpg_add_to($value, 'contents', $object);</set>
      </location>
      <may_see><class>figured</class><args>$viewer</args><get>return !rpg_get($object, 'hidden');</get></may_see>
    </attributes>
  </thing>

  <fighter>
    <parents><parent>thing</parent></parents>
    <attributes>
      <strength><class>number</class><default>3</default></strength>
      <hp>
        <class>number</class><default>10</default><min>0</min><clamp>yes</clamp>
        <verify>return $value < 100;</verify>
        <changed>if ($value === 0) rpg_set($object, 'down', true);</changed>
      </hp>
      <down><class>boolean</class></down>
      <bonus><class>figured</class><get>return rpg_get($object, 'strength') - 1;</get></bonus>
      <power><class>figured</class><get>return double(rpg_get($object, 'bonus'));</get></power>
    </attributes>
    <actions>
      <hit>
        <allow>return $object !== $player && !rpg_get($object, 'down');</allow>
        <action>
          const damage = rpg_roll('1d6') + rpg_get($player, 'power');
          rpg_set($object, 'hp', rpg_get($object, 'hp') - damage);
          rpg_set_message('A hit!');
        </action>
      </hit>
      <revive>
        <allow>return rpg_get($object, 'down');</allow>
        <action>rpg_set($object, 'down', false);</action>
      </revive>
      <rename>
        <inputs><called><class>text</class></called></inputs>
        <action>rpg_set($object, 'name', $called);</action>
      </rename>
    </actions>
  </fighter>
</types>

<functions>
  <double><args>$amount</args><script>return 2 * $amount;</script></double>
  <brood><script>for (;;);</script></brood>
</functions>

<objects>
  <thing id="yard"><name>Yard</name></thing>
  <fighter id="troll"><name>troll</name><location>yard</location><hp>4</hp></fighter>
  <fighter id="ghost"><name>ghost</name><location>yard</location><hidden>yes</hidden></fighter>
  <fighter id="hermit"><name>hermit</name></fighter>
</objects>
