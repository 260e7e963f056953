<!-- Monsters list these by key. For a variation, add another with other values. -->
<objects>
  <wandering id="wander"><name>Wander</name></wandering>
  <hunting id="hunt"><name>Hunt</name></hunting>
  <hunting id="dart"><name>Hit and run</name><darts>yes</darts></hunting>
  <sniping id="snipe"><name>Snipe</name></sniping>
  <fleeing id="flee"><name>Flee when hurt</name></fleeing>
  <guarding id="guard"><name>Stand guard</name></guarding>
  <guarding id="lurk"><name>Lie in wait</name><distance>2</distance></guarding>
  <mending id="mend"><name>Mend others</name></mending>
  <summoning id="call_shades"><name>Call shades</name><servant>shade</servant></summoning>
</objects>
