<!-- A hit starts at the root, or at the part named head, torso or legs if it is aimed, and goes down by weight. -->
<objects>
  <body_part id="human"><name>body</name><health>80</health><parts><item>head</item><item>torso</item><item>legs</item></parts></body_part>

  <body_part id="head">
    <name>head</name><weight>10</weight><own_weight>8</own_weight><health>30</health><vital>yes</vital>
    <parts><item>eyes</item></parts>
  </body_part>
  <body_part id="eyes">
    <name>eyes</name><weight>2</weight><health>12</health><inside>head</inside>
    <loss><item key="sight">-7</item><item key="aim">-25</item></loss>
  </body_part>

  <body_part id="torso">
    <name>torso</name><weight>60</weight><own_weight>34</own_weight><health>55</health><vital>yes</vital>
    <parts><item>heart</item><item>right_arm</item><item>left_arm</item></parts>
  </body_part>
  <body_part id="heart"><name>heart</name><weight>2</weight><health>24</health><vital>yes</vital><inside>torso</inside></body_part>
  <body_part id="right_arm">
    <name>right arm</name><weight>12</weight><own_weight>3</own_weight><health>20</health>
    <parts><item>right_hand</item></parts>
  </body_part>
  <body_part id="right_hand"><name>right hand</name><health>12</health><grip>right grip</grip></body_part>
  <body_part id="left_arm">
    <name>left arm</name><weight>12</weight><own_weight>3</own_weight><health>20</health>
    <parts><item>left_hand</item></parts>
  </body_part>
  <body_part id="left_hand"><name>left hand</name><health>12</health><grip>left grip</grip></body_part>

  <body_part id="legs"><name>legs</name><weight>30</weight><parts><item>right_leg</item><item>left_leg</item></parts></body_part>
  <body_part id="right_leg">
    <name>right leg</name><own_weight>4</own_weight><health>20</health><loss><item key="speed">-15</item></loss>
    <parts><item>right_foot</item></parts>
  </body_part>
  <body_part id="right_foot"><name>right foot</name><health>12</health><loss><item key="speed">-15</item></loss></body_part>
  <body_part id="left_leg">
    <name>left leg</name><own_weight>4</own_weight><health>20</health><loss><item key="speed">-15</item></loss>
    <parts><item>left_foot</item></parts>
  </body_part>
  <body_part id="left_foot"><name>left foot</name><health>12</health><loss><item key="speed">-15</item></loss></body_part>

  <body_part id="beast"><name>body</name><health>80</health><parts><item>head</item><item>flank</item><item>paws</item></parts></body_part>
  <body_part id="flank"><name>torso</name><weight>30</weight><health>70</health><vital>yes</vital></body_part>
  <body_part id="paws"><name>legs</name><weight>20</weight><health>30</health><loss><item key="speed">-80</item></loss></body_part>

  <body_part id="robot"><name>body</name><health>80</health><parts><item>sensor</item><item>casing</item><item>mount</item></parts></body_part>
  <body_part id="sensor"><name>head</name><health>25</health><loss><item key="aim">-40</item></loss></body_part>
  <body_part id="casing"><name>torso</name><weight>4</weight><health>70</health><vital>yes</vital></body_part>
  <body_part id="mount"><name>gun mount</name><health>30</health><grip>right grip</grip></body_part>
</objects>
