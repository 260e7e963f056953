<!-- The last of these is the goal of the game. -->
<objects>
  <quest id="first_blood">
    <name>First Blood</name><level>1</level>
    <description>The Guild takes anyone who has won a fight. Go and win one.</description>
    <count>1</count><gold>10</gold><experience>5</experience>
  </quest>
  <quest id="rats_below">
    <name>Rats Below</name><level>1</level>
    <description>The innkeeper has not dared fetch a barrel since spring.</description>
    <target>cellar_rat</target><count>3</count><gold>12</gold><experience>6</experience>
  </quest>
  <quest id="a_sticky_business">
    <name>A Sticky Business</name><level>2</level>
    <description>Something is in the well, and the water has started smiling.</description>
    <target>slime</target><count>3</count><gold>15</gold><experience>10</experience><prize>lucky_horseshoe</prize>
  </quest>
  <quest id="restless_bones">
    <name>Restless Bones</name><level>3</level>
    <description>The sexton is tired of burying the same people.</description>
    <target>skeleton</target><count>3</count><gold>35</gold><experience>15</experience>
  </quest>
  <quest id="the_toll_road">
    <name>The Toll Road</name><level>4</level>
    <description>No cart has come through in a month, and the shop is low on everything.</description>
    <target>bandit</target><count>3</count><gold>50</gold><experience>20</experience><prize>healing_potion</prize>
  </quest>
  <quest id="the_haunted_mill">
    <name>The Haunted Mill</name><level>5</level>
    <description>The miller can bear the moaning, but not the advice.</description>
    <target>ghost</target><count>3</count><gold>70</gold><experience>25</experience>
  </quest>
  <quest id="the_dragons_scouts">
    <name>The Dragon’s Scouts</name><level>6</level>
    <description>Orcs are counting the town’s roofs. See that they lose count.</description>
    <target>orc</target><count>4</count><gold>100</gold><experience>35</experience>
  </quest>
  <quest id="a_seasoned_hand">
    <name>A Seasoned Hand</name><level>7</level>
    <description>The Guild wants the roads quiet before it speaks of the mountain.</description>
    <count>15</count><gold>120</gold><experience>45</experience><prize>elixir</prize>
  </quest>
  <quest id="the_mountain_bridge">
    <name>The Mountain Bridge</name><level>8</level>
    <description>The only way up lies past the trolls.</description>
    <target>troll</target><count>3</count><gold>150</gold><experience>50</experience>
  </quest>
  <quest id="the_stone_door">
    <name>The Stone Door</name><level>9</level><after>the_mountain_bridge</after>
    <description>Beyond the bridge is a door, and the door has fists.</description>
    <target>stone_golem</target><count>3</count><gold>180</gold><experience>60</experience>
  </quest>
  <quest id="the_last_hero">
    <name>The Last Hero</name><level>10</level><after>the_stone_door</after>
    <description>The last hero we sent took our best sword with him. Bring it back.</description>
    <target>black_knight</target><count>2</count><gold>200</gold><experience>70</experience><prize>starfall</prize>
  </quest>
  <quest id="dragon_quest">
    <name>The Ashen Dragon</name><level>10</level><after>the_last_hero</after>
    <description>She is level 13. Take your best gear and all the potions that you can carry.</description>
    <target>ashen_dragon</target><count>1</count><gold>1000</gold><experience>200</experience><prize>dragon_scale</prize>
    <epilogue>The smoke clears from the mountain, and every bell in Trivet rings. You have won! The wilderness is still there, whenever you want it.</epilogue>
  </quest>
</objects>
