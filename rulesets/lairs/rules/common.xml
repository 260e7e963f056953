<named>
  <name>Named thing</name>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <sprite><name>Picture</name><class>sprite</class></sprite>
    <description><name>Description</name><class>text</class></description>
  </attributes>
</named>

<ticking>
  <name>Subscriber to the tick</name>
  <shortdesc>Updated every 30 seconds, but only while it asks to be, so a sleeping world costs nothing.</shortdesc>
  <attributes>
    <should_update><name>Wants updates</name><class>boolean</class></should_update>
  </attributes>
  <methods>
    <update><every>30</every><when>should_update</when><script>rpg_set($object, 'should_update', false);</script></update>
  </methods>
</ticking>

<classes>
  <amount><base>number</base><min>0</min></amount>
</classes>

<functions>
  <adjust>
    <args>$target, $attribute, $by</args>
    <script>rpg_set($target, $attribute, rpg_stored($target, $attribute) + $by);</script>
  </adjust>

  <name_of><args>$thing</args><script>return rpg_get($thing, 'name');</script></name_of>

  <sum><args>$items, $measure</args><script>return $items.reduce((total, item) => total + $measure(item), 0);</script></sum>

  <chance><args>$percent</args><script>return rpg_random(1, 100) <= $percent;</script></chance>

  <!-- From four fifths of a value to six fifths. -->
  <roughly><args>$value</args><script>return Math.round($value * rpg_random(80, 120) / 100);</script></roughly>

  <!-- A description, followed by the bonuses of a source if it has any. -->
  <with_bonuses>
    <args>$source, $lead</args>
    <script>
      const bonuses = describe_modifiers(rpg_get($source, 'flat'), rpg_get($source, 'percent'));
      return `${rpg_get($source, 'description')} ${bonuses && `${$lead}${bonuses}.`}`.trim();
    </script>
  </with_bonuses>
</functions>
