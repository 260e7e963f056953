<objects>
  <blueprint id="warren">
    <name>Goblin Warren</name><sprite>art/structures/warren.svg</sprite>
    <description>Holes, mostly. Draws goblins, and kobolds from lair level 2.</description>
    <cost>40</cost><lair_level>1</lair_level>
  </blueprint>
  <blueprint id="mine">
    <name>Gold Mine</name><sprite>art/structures/mine.svg</sprite>
    <description>A thin seam, but it is yours.</description>
    <cost>60</cost><lair_level>1</lair_level>
    <flat><item key="income">6</item></flat>
  </blueprint>
  <blueprint id="palisade">
    <name>Palisade</name><sprite>art/structures/palisade.svg</sprite>
    <description>Pointed end up.</description>
    <cost>50</cost><lair_level>1</lair_level>
    <percent><item key="walls">15</item></percent>
  </blueprint>
  <blueprint id="storehouse">
    <name>Storehouse</name><sprite>art/structures/storehouse.svg</sprite>
    <description>Keeps the rain off the ladders.</description>
    <cost>60</cost><lair_level>2</lair_level>
    <flat><item key="storage">20</item></flat><percent><item key="gathering">10</item></percent>
  </blueprint>
  <blueprint id="kennels">
    <name>Kennels</name><sprite>art/structures/kennels.svg</sprite>
    <description>Draws wolves, and complaints.</description>
    <cost>100</cost><lair_level>2</lair_level>
  </blueprint>
  <blueprint id="forge">
    <name>Forge</name><sprite>art/structures/forge.svg</sprite>
    <description>Keeps your edge keen and your rivets tight.</description>
    <cost>120</cost><lair_level>3</lair_level>
    <flat><item key="damage">8</item><item key="armour">4</item></flat>
  </blueprint>
  <blueprint id="barracks">
    <name>Barracks</name><sprite>art/structures/barracks.svg</sprite>
    <description>Real beds. Draws orcs, and archers from lair level 4.</description>
    <cost>150</cost><lair_level>3</lair_level>
    <percent><item key="troop_health">3</item></percent>
  </blueprint>
  <blueprint id="trapworks">
    <name>Trapworks</name><sprite>art/structures/trapworks.svg</sprite>
    <description>Mind the third step.</description>
    <cost>120</cost><lair_level>4</lair_level>
    <flat><item key="traps">25</item></flat>
  </blueprint>
  <blueprint id="shrine">
    <name>Shrine</name><sprite>art/structures/shrine.svg</sprite>
    <description>Draws acolytes, and speeds your healing.</description>
    <cost>160</cost><lair_level>4</lair_level>
    <flat><item key="recovery">5</item></flat>
  </blueprint>
  <blueprint id="workshop">
    <name>Siege Workshop</name><sprite>art/structures/workshop.svg</sprite>
    <description>Draws sappers.</description>
    <cost>200</cost><lair_level>5</lair_level>
    <percent><item key="battering">6</item></percent>
  </blueprint>
  <blueprint id="library">
    <name>Library</name><sprite>art/structures/library.svg</sprite>
    <description>Some of the books are chained for your safety. Draws warlocks from lair level 6.</description>
    <cost>200</cost><lair_level>5</lair_level>
    <percent><item key="intellect">5</item></percent>
  </blueprint>
  <blueprint id="toll_bridge">
    <name>Toll Bridge</name><sprite>art/structures/toll-bridge.svg</sprite>
    <description>Draws trolls, who collect.</description>
    <cost>250</cost><lair_level>6</lair_level>
    <flat><item key="income">15</item></flat>
  </blueprint>
  <blueprint id="crypt">
    <name>Crypt</name><sprite>art/structures/crypt.svg</sprite>
    <description>Draws wights, who ask no wages.</description>
    <cost>300</cost><lair_level>7</lair_level>
    <percent><item key="walls">5</item></percent>
  </blueprint>
  <blueprint id="roost">
    <name>Dragon Roost</name><sprite>art/structures/roost.svg</sprite>
    <description>Draws drakes. Build it downwind.</description>
    <cost>500</cost><lair_level>8</lair_level>
  </blueprint>
</objects>
