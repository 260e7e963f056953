<objects>
  <item id="old_coins">
    <name>Old Coins</name><sprite>art/icons/gold.svg</sprite><price>20</price><loot_weight>3</loot_weight>
    <description>No king that anyone remembers. The shop will take them.</description>
  </item>
  <item id="gilded_cup">
    <name>Gilded Cup</name><sprite>art/icons/arena.svg</sprite><price>60</price>
    <description>Somebody won it, and somebody else ate them.</description>
  </item>
  <loot_table id="common_loot">
    <name>Common loot</name><nothing>45</nothing>
    <finds><item>bread</item><item>healing_potion</item><item>energy_tonic</item><item>antidote</item></finds>
  </loot_table>
  <loot_table id="treasure">
    <name>Treasure</name><nothing>5</nothing>
    <finds><item>old_coins</item><item>gilded_cup</item><item>fire_bomb</item></finds>
  </loot_table>
  <loot_table id="hoard">
    <name>Dragon’s hoard</name><draws>2</draws><least_gold>50</least_gold><most_gold>150</most_gold>
    <finds><item>gilded_cup</item><item>elixir</item></finds>
  </loot_table>
</objects>
