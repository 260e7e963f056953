<objects>
  <loot_table id="street_loot">
    <name>Gang pockets</name><least_gold>8</least_gold><most_gold>25</most_gold><nothing>4</nothing>
    <drops><item key="pistol_rounds">5</item><item key="medkit">2</item><item key="numbzol">1</item><item key="knife">1</item><item key="light_pistol">1</item></drops>
  </loot_table>
  <loot_table id="dock_loot">
    <name>Contraband</name><least_gold>20</least_gold><most_gold>50</most_gold><nothing>3</nothing>
    <drops><item key="slugs">3</item><item key="pistol_rounds">3</item><item key="medkit">3</item><item key="slipstream">1</item><item key="shotgun">1</item></drops>
  </loot_table>
  <loot_table id="scrap_loot">
    <name>Scrap</name><least_gold>15</least_gold><most_gold>45</most_gold><nothing>4</nothing>
    <drops><item key="rifle_rounds">2</item><item key="numbzol">1</item><item key="deadeye">1</item></drops>
  </loot_table>
  <loot_table id="company_loot">
    <name>Company issue</name><least_gold>40</least_gold><most_gold>80</most_gold><nothing>2</nothing>
    <drops><item key="rifle_rounds">5</item><item key="trauma_kit">3</item><item key="tactical_helmet">1</item><item key="riot_shield">1</item></drops>
  </loot_table>
  <loot_table id="starter_stash">
    <name>A friend's gift</name>
    <drops><item key="knife">1</item><item key="bike_helmet">1</item><item key="shoulder_guard">1</item></drops>
  </loot_table>
  <loot_table id="small_stash">
    <name>Small stash</name><least_gold>30</least_gold><most_gold>70</most_gold><also><item>street_loot</item></also>
    <drops><item key="machine_pistol">1</item><item key="kevlar_vest">1</item><item key="leg_guards">2</item><item key="steel_boots">2</item><item key="stun_baton">2</item></drops>
  </loot_table>
  <loot_table id="big_stash">
    <name>Big stash</name><least_gold>80</least_gold><most_gold>160</most_gold><also><item>dock_loot</item></also>
    <drops><item key="revolver">3</item><item key="katana">2</item><item key="smart_optics">2</item><item key="assault_rifle">1</item><item key="combat_plate">1</item></drops>
  </loot_table>
</objects>
