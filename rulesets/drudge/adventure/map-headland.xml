<objects>
  <room id="yard">
    <name>Gannet Head</name>
    <sprite>adventure/art/scenes/yard.svg</sprite>
    <description>A walled yard at the end of the land. The tower goes up out of sight into the rain. At its foot crouches the keeper’s cottage, its door swinging and banging, and nobody coming to see to it.</description>
    <detail>The line of puddles crosses the yard and goes under the tower door. A man’s bootprints go the other way, into the cottage, far apart.</detail>
  </room>
  <sprung_door id="yard_to_tower_foot">
    <name>tower door</name>
    <location>yard</location>
    <destination>tower_foot</destination>
    <sprite>adventure/art/icons/iron-door.svg</sprite>
    <description>Iron, and built to argue with the Atlantic. The keyhole is rimmed with brass.</description>
    <keyhole>tower</keyhole>
    <other_side>tower_foot_to_yard</other_side>
    <locked>1</locked>
  </sprung_door>
  <exit id="yard_to_cottage">
    <name>cottage door</name>
    <location>yard</location>
    <destination>cottage</destination>
    <sprite>adventure/art/icons/doorway.svg</sprite>
  </exit>
  <exit id="yard_to_cliff_path">
    <name>white gate</name>
    <location>yard</location>
    <destination>cliff_path</destination>
    <sprite>adventure/art/icons/gate.svg</sprite>
  </exit>

  <room id="cottage">
    <name>The Keeper’s Cottage</name>
    <sprite>adventure/art/scenes/cottage.svg</sprite>
    <description>One chair, overturned. One supper, half eaten. Everything else is so square and polished that the rucked-up rug looks like a shout. Where it lay, there is a trapdoor.</description>
    <detail>The cat is staring hard at the trapdoor. No light shows through the cracks.</detail>
  </room>
  <tangible id="logbook">
    <name>keeper’s log</name>
    <location>cottage</location>
    <sprite>adventure/art/icons/book.svg</sprite>
    <description>“6.10, wind SW, rising. Lamp lit. 6.40, knocking at tower door. 6.45, knocking now inside tower door. 6.50, lamp out, oil all gone to brine. More in cellar. Going down for it. He is behind m”</description>
  </tangible>
  <tangible id="cat">
    <name>ginger cat</name>
    <location>cottage</location>
    <sprite>adventure/art/icons/cat.svg</sprite>
    <description>She has eaten the other half of the supper, and is prepared to say nothing about it if you are.</description>
  </tangible>
  <door id="cottage_to_cellar">
    <name>trapdoor</name>
    <location>cottage</location>
    <destination>cellar</destination>
    <sprite>adventure/art/icons/trapdoor.svg</sprite>
    <other_side>cellar_to_cottage</other_side>
  </door>
  <exit id="cottage_to_yard">
    <name>cottage door</name>
    <location>cottage</location>
    <destination>yard</destination>
    <sprite>adventure/art/icons/doorway.svg</sprite>
  </exit>

  <room id="cellar">
    <name>The Cellar</name>
    <sprite>adventure/art/scenes/cellar.svg</sprite>
    <description>The light finds a vault cut from the living rock, and casks in rows. Behind the last of them a crack in the wall breathes in and out, smelling of the sea.</description>
    <detail>There is a scrap of blue jersey caught on the edge of the crack. Somebody went through it in a hurry.</detail>
    <dark>1</dark>
    <dark_sprite>adventure/art/scenes/dark.svg</dark_sprite>
    <dark_description>It is as black as the inside of a boot. Something drips. You can feel the ladder behind you, but without a lit lantern you will find nothing else.</dark_description>
  </room>
  <supply id="oil_cask">
    <name>cask of lamp oil</name>
    <location>cellar</location>
    <sprite>adventure/art/icons/cask.svg</sprite>
    <description>Sound and sweet. The Wrecker never got this far.</description>
    <lends>oil_can</lends>
    <offer>fill a can with oil</offer>
    <handover>You take a can from the shelf and fill it to the neck.</handover>
  </supply>
  <exit id="cellar_to_cave">
    <name>crack in the wall</name>
    <location>cellar</location>
    <destination>cave</destination>
    <sprite>adventure/art/icons/crack.svg</sprite>
    <found_in_dark>0</found_in_dark>
  </exit>
  <door id="cellar_to_cottage">
    <name>trapdoor</name>
    <location>cellar</location>
    <destination>cottage</destination>
    <sprite>adventure/art/icons/trapdoor.svg</sprite>
    <other_side>cottage_to_cellar</other_side>
  </door>

  <room id="cave">
    <name>The Smugglers’ Cave</name>
    <sprite>adventure/art/scenes/cave.svg</sprite>
    <description>The crack opens on a cave with the sea for its fourth wall. Every wave comes in glowing, cold and green, and lights the roof for as long as it lasts.</description>
    <detail>Each time the water draws back, something brass winks at the bottom of the pool.</detail>
  </room>
  <villager id="tregarth">
    <name>Tregarth</name>
    <location>cave</location>
    <sprite>adventure/art/icons/keeper.svg</sprite>
    <description>The keeper sits on a ledge with one ankle the size of a turnip. He looks less frightened than ashamed.</description>
    <answers>
      <item key="the key">“I locked him in, and ran, and fell, and it flew out of my hand. It’s in that pool. Go between the waves, and be quick.”</item>
      <item key="the lamp">“A can of oil from my cellar and any honest flame. She’ll do the rest herself. She wants to shine.”</item>
      <item key="his ankle">“Never mind my ankle. Thirty years, and never a dark night. Go on!”</item>
    </answers>
    <thanks>“I saw it on the water,” says Tregarth, and blows his nose. “Wick’s a shade high. But it’ll do. It’ll do very well.”</thanks>
  </villager>
  <tide_pool id="pool">
    <name>tide pool</name>
    <location>cave</location>
    <sprite>adventure/art/icons/pool.svg</sprite>
    <description>Elbow deep between waves, and a good deal deeper during them.</description>
    <lends>tower_key</lends>
    <offer>snatch at the key</offer>
    <handover>You come up streaming, with the tower key in your fist.</handover>
  </tide_pool>
  <exit id="cave_to_cellar">
    <name>crack in the wall</name>
    <location>cave</location>
    <destination>cellar</destination>
    <sprite>adventure/art/icons/crack.svg</sprite>
  </exit>
</objects>
