<ruleset><player>keeper</player></ruleset>

<keeper>
  <attributes>
    <name><class>text</class></name>
    <coins><class>number</class></coins>
    <weight><class>decimal</class></weight>
    <awake><class>boolean</class></awake>
    <mood><class>choice</class><options><item>calm</item><item>cross</item></options></mood>
    <chest><class>object</class></chest>
    <trade><class>type</class></trade>
    <notes><class>array</class></notes>
    <holdings><class>map</class><of>chest</of></holdings>
    <face><class>sprite</class></face>
    <voice><class>sound</class></voice>
    <spot><class>cell</class></spot>
    <yard><class>grid</class><legend><item key="#"><solid>yes</solid></item><item key="."><name>floor</name></item></legend></yard>
    <motto><class>text</class></motto>
    <view><class>figured</class><get>return [{ title: 'Me', objects: [$object] }];</get></view>
  </attributes>
  <actions>
    <earn><action>rpg_call($object, 'earn', 1); rpg_set_message('Earned.');</action></earn>
  </actions>
  <methods>
    <earn><args>$coins</args><script>rpg_set($object, 'coins', rpg_get($object, 'coins') + $coins);</script></earn>
    <trip><script>throw new Error('tripped');</script></trip>
  </methods>
</keeper>

<chest/>

<objects><chest id="strongbox"/></objects>
