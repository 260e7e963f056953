<objects>
  <beast id="rat">
    <name>Cave Rat</name><sprite>art/beasts/rat.svg</sprite>
    <description>The size of a dog, with none of the charm.</description>
    <health>260</health><damage>35</damage><experience>15</experience><bounty>20</bounty><loot>small_game</loot>
  </beast>
  <beast id="boar">
    <name>Tusked Boar</name><sprite>art/beasts/boar.svg</sprite>
    <description>It has never once gone round anything.</description>
    <health>520</health><damage>60</damage><experience>35</experience><bounty>40</bounty><loot>small_game</loot>
  </beast>
  <beast id="spider">
    <name>Moor Spider</name><sprite>art/beasts/spider.svg</sprite>
    <description>It keeps its savings in its web.</description>
    <health>900</health><damage>100</damage><experience>60</experience><bounty>70</bounty><loot>small_game</loot>
  </beast>
  <beast id="bear">
    <name>Barrow Bear</name><sprite>art/beasts/bear.svg</sprite>
    <description>Woken early.</description>
    <health>1500</health><damage>150</damage><experience>100</experience><bounty>110</bounty><loot>big_game</loot>
  </beast>
  <beast id="golem">
    <name>Stray Golem</name><sprite>art/beasts/golem.svg</sprite>
    <description>Still guarding a door that fell down long ago.</description>
    <health>2500</health><damage>210</damage><experience>170</experience><bounty>170</bounty><loot>big_game</loot>
  </beast>
  <beast id="wyrm">
    <name>Fen Wyrm</name><sprite>art/beasts/wyrm.svg</sprite>
    <description>What you took for a causeway.</description>
    <health>4000</health><damage>300</damage><experience>280</experience><bounty>260</bounty><loot>big_game</loot>
  </beast>
</objects>
