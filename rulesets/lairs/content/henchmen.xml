<objects>
  <henchman id="goblin">
    <name>Goblins</name><sprite>art/henchmen/goblin.svg</sprite>
    <description>Cheap, keen and easily replaced.</description>
    <attack>3</attack><health>20</health><carry>2</carry><drawn_by>warren</drawn_by><per_level>4</per_level><lair_level>1</lair_level><skill>Scrounging</skill>
    <percent><item key="plunder">5</item></percent>
  </henchman>
  <henchman id="kobold">
    <name>Kobolds</name><sprite>art/henchmen/kobold.svg</sprite>
    <description>Born porters.</description>
    <attack>2</attack><health>20</health><carry>5</carry><drawn_by>warren</drawn_by><per_level>2</per_level><lair_level>2</lair_level><skill>Foraging</skill>
    <percent><item key="gathering">25</item></percent>
  </henchman>
  <henchman id="imp">
    <name>Imps</name><sprite>art/henchmen/imp.svg</sprite>
    <description>They turn up wherever a lair is doing well.</description>
    <attack>4</attack><health>15</health><carry>1</carry><per_level>1</per_level><lair_level>2</lair_level><skill>Pilfering</skill>
    <percent><item key="plunder">20</item></percent>
  </henchman>
  <henchman id="wolf">
    <name>Wolves</name><sprite>art/henchmen/wolf.svg</sprite>
    <description>Will not fetch.</description>
    <attack>6</attack><health>30</health><carry>0</carry><drawn_by>kennels</drawn_by><per_level>3</per_level><lair_level>2</lair_level><skill>Harrying</skill>
    <percent><item key="troop_attack">5</item></percent>
  </henchman>
  <henchman id="orc">
    <name>Orcs</name><sprite>art/henchmen/orc.svg</sprite>
    <description>The backbone of any horde.</description>
    <attack>9</attack><health>60</health><carry>3</carry><drawn_by>barracks</drawn_by><per_level>3</per_level><lair_level>3</lair_level><skill>Shield wall</skill>
    <percent><item key="troop_health">10</item></percent>
  </henchman>
  <henchman id="archer">
    <name>Archers</name><sprite>art/henchmen/archer.svg</sprite>
    <description>Hooded, and paid by the arrow.</description>
    <attack>12</attack><health>35</health><carry>1</carry><drawn_by>barracks</drawn_by><per_level>2</per_level><lair_level>4</lair_level><skill>Volley</skill>
    <percent><item key="troop_attack">10</item></percent>
  </henchman>
  <henchman id="acolyte">
    <name>Acolytes</name><sprite>art/henchmen/acolyte.svg</sprite>
    <description>They pray, and failing that, stitch.</description>
    <attack>4</attack><health>40</health><carry>1</carry><drawn_by>shrine</drawn_by><per_level>1</per_level><lair_level>4</lair_level><skill>Mending</skill>
    <percent><item key="troop_health">20</item></percent>
  </henchman>
  <henchman id="sapper">
    <name>Sappers</name><sprite>art/henchmen/sapper.svg</sprite>
    <description>Few have all their fingers.</description>
    <attack>6</attack><health>40</health><carry>4</carry><drawn_by>workshop</drawn_by><per_level>2</per_level><lair_level>5</lair_level><skill>Undermining</skill>
    <percent><item key="battering">35</item></percent>
  </henchman>
  <henchman id="warlock">
    <name>Warlocks</name><sprite>art/henchmen/warlock.svg</sprite>
    <description>Each is sure that he is in charge.</description>
    <attack>24</attack><health>50</health><carry>0</carry><drawn_by>library</drawn_by><per_level>1</per_level><lair_level>6</lair_level><skill>Hexing</skill>
    <percent><item key="troop_attack">10</item><item key="traps">25</item></percent>
  </henchman>
  <henchman id="troll">
    <name>Trolls</name><sprite>art/henchmen/troll.svg</sprite>
    <description>Slow to start and slower to stop.</description>
    <attack>28</attack><health>220</health><carry>12</carry><drawn_by>toll_bridge</drawn_by><per_level>1</per_level><lair_level>6</lair_level><skill>Door breaking</skill>
    <percent><item key="battering">15</item></percent>
  </henchman>
  <henchman id="wight">
    <name>Wights</name><sprite>art/henchmen/wight.svg</sprite>
    <description>They have been killed before.</description>
    <attack>18</attack><health>110</health><carry>0</carry><drawn_by>crypt</drawn_by><per_level>2</per_level><lair_level>7</lair_level><skill>Deathless watch</skill>
    <percent><item key="troop_health">10</item><item key="walls">10</item></percent>
  </henchman>
  <henchman id="drake">
    <name>Drakes</name><sprite>art/henchmen/drake.svg</sprite>
    <description>Small, as dragons go.</description>
    <attack>70</attack><health>400</health><carry>0</carry><drawn_by>roost</drawn_by><per_level>1</per_level><lair_level>8</lair_level><skill>Terror</skill>
    <percent><item key="troop_attack">15</item></percent>
  </henchman>
</objects>
