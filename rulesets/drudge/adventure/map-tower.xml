<objects>
  <haunted_room id="tower_foot">
    <name>The Foot of the Tower</name>
    <sprite>adventure/art/scenes/tower-foot.svg</sprite>
    <description>A round stone room, ankle deep in seawater, a very long way above the sea. An iron stair winds up the wall. It is cold enough to make your teeth ring.</description>
    <detail>If this goes badly, the door opens from the inside and there is a fire at the inn. The Wrecker keeps his wounds until he falls.</detail>
  </haunted_room>
  <drowned_man id="wrecker">
    <name>Wrecker</name>
    <location>tower_foot</location>
    <sprite>adventure/art/icons/wrecker.svg</sprite>
    <description>A tall man in a coat a century out of fashion. Water runs from his cuffs without stopping, and a small crab lives in what is left of his smile.</description>
    <article>the</article>
    <fighting>0</fighting>
    <strength>1</strength>
  </drowned_man>
  <guarded_stair id="tower_foot_to_lamp_room">
    <name>iron stair</name>
    <location>tower_foot</location>
    <destination>lamp_room</destination>
    <sprite>adventure/art/icons/steps-up.svg</sprite>
  </guarded_stair>
  <sprung_door id="tower_foot_to_yard">
    <name>tower door</name>
    <location>tower_foot</location>
    <destination>yard</destination>
    <sprite>adventure/art/icons/iron-door.svg</sprite>
    <other_side>yard_to_tower_foot</other_side>
    <locked>1</locked>
  </sprung_door>

  <beacon_room id="lamp_room">
    <name>The Lamp Room</name>
    <sprite>adventure/art/scenes/lamp-room.svg</sprite>
    <description>A hundred and twelve steps, and then glass on every side, shuddering in the wind. The great lens stands in the middle like a frozen beehive. Below, very small, the ferry is heading straight for the Teeth.</description>
    <detail>Every inch of brass shines. On the rail, in the keeper’s neat paint: OIL FIRST, THEN FLAME.</detail>
  </beacon_room>
  <beacon id="great_lamp">
    <name>great lamp</name>
    <location>lamp_room</location>
    <sprite>adventure/art/icons/beacon.svg</sprite>
    <description>Two tons of prisms, so finely balanced that a finger turns them, around a wick no wider than your wrist.</description>
  </beacon>
  <exit id="lamp_room_to_tower_foot">
    <name>iron stair</name>
    <location>lamp_room</location>
    <destination>tower_foot</destination>
    <sprite>adventure/art/icons/steps-down.svg</sprite>
  </exit>
</objects>
