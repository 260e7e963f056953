<objects>
  <loot_table id="scraps">
    <name>Dropped by monsters</name><nothing>8</nothing>
    <drops>
      <item key="healing_draught">3</item>
      <item key="quicksilver">1</item>
      <item key="firebomb">1</item>
    </drops>
  </loot_table>

  <loot_table id="poor_chest">
    <name>A chest near the top</name><least_gold>5</least_gold><most_gold>20</most_gold>
    <drops>
      <item key="healing_draught">3</item>
      <item key="firebomb">1</item>
      <item key="jerkin">2</item>
      <item key="short_bow">1</item>
      <item key="sword">2</item>
    </drops>
  </loot_table>

  <loot_table id="fair_chest">
    <name>A chest halfway down</name><least_gold>15</least_gold><most_gold>40</most_gold>
    <drops>
      <item key="healing_draught">2</item>
      <item key="quicksilver">1</item>
      <item key="mail_shirt">2</item>
      <item key="war_axe">2</item>
      <item key="amulet">2</item>
      <item key="longbow">1</item>
    </drops>
  </loot_table>

  <loot_table id="rich_chest">
    <name>A chest near the bottom</name><least_gold>30</least_gold><most_gold>70</most_gold>
    <drops>
      <item key="healing_draught">2</item>
      <item key="firebomb">1</item>
      <item key="runeblade">2</item>
      <item key="plate_armour">1</item>
      <item key="swift_boots">2</item>
      <item key="amulet">1</item>
    </drops>
  </loot_table>
</objects>
