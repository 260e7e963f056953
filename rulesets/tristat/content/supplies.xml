<objects>
  <supply id="bread">
    <name>Bread</name><level>1</level><sprite>art/items/bread.svg</sprite>
    <description>Yesterday’s, at best.</description>
    <price>2</price><for_sale>true</for_sale><heals>20</heals><loot_weight>4</loot_weight>
  </supply>
  <supply id="healing_potion">
    <name>Healing Potion</name><level>2</level><sprite>art/items/red-potion.svg</sprite>
    <description>Tastes of cherries and iron.</description>
    <price>12</price><for_sale>true</for_sale><heals>50</heals><loot_weight>2</loot_weight>
  </supply>
  <supply id="energy_tonic">
    <name>Energy Tonic</name><level>3</level><sprite>art/items/blue-potion.svg</sprite>
    <description>You will not sleep for a week.</description>
    <price>12</price><for_sale>true</for_sale><refreshes>50</refreshes><loot_weight>2</loot_weight>
  </supply>
  <supply id="antidote">
    <name>Antidote</name><level>4</level><sprite>art/items/green-potion.svg</sprite>
    <description>Good for burns, chills, bites and nerves.</description>
    <price>6</price><for_sale>true</for_sale><heals>10</heals><cures>true</cures>
  </supply>
  <supply id="fire_bomb">
    <name>Fire Bomb</name><level>4</level><sprite>art/items/bomb.svg</sprite>
    <description>Light it, count to two, and be elsewhere.</description>
    <price>14</price><for_sale>true</for_sale><swings>2</swings><inflicts>burned</inflicts>
  </supply>
  <supply id="bottled_winter">
    <name>Bottled Winter</name><level>5</level><sprite>art/icons/frozen.svg</sprite>
    <description>Open it facing away from you.</description>
    <price>14</price><for_sale>true</for_sale><swings>1</swings><inflicts>frozen</inflicts>
  </supply>
  <supply id="holy_water">
    <name>Holy Water</name><level>6</level><sprite>art/icons/blessed.svg</sprite>
    <description>Drawn from the abbey well at dawn.</description>
    <price>20</price><for_sale>true</for_sale><grants>blessed</grants><cures>true</cures>
  </supply>
  <supply id="elixir">
    <name>Elixir</name><level>8</level><sprite>art/items/gold-potion.svg</sprite>
    <description>A night at the inn, in one swallow.</description>
    <price>70</price><for_sale>true</for_sale><heals>100</heals><refreshes>50</refreshes><cures>true</cures>
  </supply>
</objects>
