<!-- Maps for wild calls. The last level is kept as it is, to mend the first from. -->
<classes>
  <cave>
    <base>grid</base>
    <legend>
      <item key="#"><solid>yes</solid><opaque>yes</opaque></item>
      <item key="."><name>floor</name></item>
      <item key="~"><glow>3</glow><cost>4</cost></item>
    </legend>
  </cave>
</classes>

<level>
  <attributes>
    <map>
      <class>cave</class>
      <default>
        ############
        #..#...~...#
        #..........#
        ############
      </default>
    </map>
    <memory><class>cave</class></memory>
    <contents><class>array</class><of>thing</of></contents>
  </attributes>
</level>

<thing>
  <attributes>
    <x><class>number</class><default>1</default></x>
    <y><class>number</class><default>2</default></y>
    <glow><class>number</class></glow>
    <solid><class>boolean</class><shared>yes</shared></solid>
    <name><class>text</class></name>
    <notes><class>array</class></notes>
  </attributes>
  <methods><wait><script>return;</script></wait></methods>
</thing>

<objects>
  <level><contents><item>lamp</item><item>rock</item></contents></level>
  <thing id="lamp"/>
  <thing id="rock"><x>5</x></thing>
  <level/>
</objects>
