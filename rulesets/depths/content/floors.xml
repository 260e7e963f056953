<objects>
  <floor id="cellars">
    <name>The Cellars</name>
    <depth>1</depth>
    <description>Old wine and older rats. Click the map or use the arrow keys to walk, and walk into a monster to attack it.</description>
    <treasure>poor_chest</treasure>
    <dwellers>cellars_dwellers</dwellers>
  </floor>
  <loot_table id="cellars_dwellers">
    <name>Dwellers of the Cellars</name><draws>10</draws>
    <drops>
      <item key="rat">4</item>
      <item key="bat">2</item>
      <item key="slime">2</item>
    </drops>
  </loot_table>

  <floor id="warrens">
    <name>The Warrens</name>
    <depth>2</depth>
    <description>The brickwork gives out. Something has gnawed these tunnels, and something else has hung them with silk.</description>
    <layout>caves</layout>
    <masonry>%,m</masonry>
    <ambient>#455</ambient>
    <treasure>poor_chest</treasure>
    <dwellers>warrens_dwellers</dwellers>
  </floor>
  <loot_table id="warrens_dwellers">
    <name>Dwellers of the Warrens</name><draws>12</draws>
    <drops>
      <item key="goblin">4</item>
      <item key="goblin_archer">2</item>
      <item key="spider">2</item>
      <item key="bat">1</item>
    </drops>
  </loot_table>

  <floor id="crypt">
    <name>The Crypt</name>
    <depth>3</depth>
    <description>The court of the Hollow King was buried here, and has not taken it lying down.</description>
    <masonry>=:l</masonry>
    <ambient>#446</ambient>
    <treasure>fair_chest</treasure>
    <dwellers>crypt_dwellers</dwellers>
  </floor>
  <loot_table id="crypt_dwellers">
    <name>Dwellers of the Crypt</name><draws>12</draws>
    <drops>
      <item key="skeleton">4</item>
      <item key="ghost">2</item>
      <item key="acolyte">2</item>
      <item key="spider">1</item>
    </drops>
  </loot_table>

  <floor id="furnace">
    <name>The Furnace</name>
    <depth>4</depth>
    <description>The rock is hot to the touch. The Ember cannot be far below.</description>
    <layout>caves</layout>
    <masonry>*;v</masonry>
    <ambient>#644</ambient>
    <treasure>rich_chest</treasure>
    <dwellers>furnace_dwellers</dwellers>
  </floor>
  <loot_table id="furnace_dwellers">
    <name>Dwellers of the Furnace</name><draws>12</draws>
    <drops>
      <item key="imp">3</item>
      <item key="hound">3</item>
      <item key="golem">2</item>
    </drops>
  </loot_table>

  <floor id="hall">
    <name>The Hollow Hall</name>
    <depth>5</depth>
    <description>There are no more stairs. Far to the east, something on a throne lifts its head.</description>
    <layout>drawn</layout>
    <drawing>
      =========================================
      =:::::::=====:::::::::::::===============
      =:l:::l:=====:l:::::::::l:====:::::::::==
      =:::::::+::::::::=:::=::::===::v:::::v::=
      =:::::::=====:::::::::::::==::::=:::=:::=
      ====+==============+========::::::::::::=
      ====:=========:::::::::::===::::::::::::=
      =:::::::======:=:::=:::=:===::::::::::v:=
      =:^:::::+::::+::::l:l::::+:+:::::::::K::=
      =:::::::======:=:::=:::=:===::::::::::v:=
      ====:=========:::::::::::===::::::::::::=
      ====+==============+========::::::::::::=
      =:::::::=====:::::::::::::==::::=:::=:::=
      =:::::::+::::::::=:::=::::===::v:::::v::=
      =:l:::l:=====:l:::::::::l:====:::::::::==
      =:::::::=====:::::::::::::===============
      =========================================
    </drawing>
    <masonry>=:l</masonry>
    <ambient>#546</ambient>
    <treasure>rich_chest</treasure>
    <keeper>hollow_king</keeper>
    <dwellers>hall_dwellers</dwellers>
  </floor>
  <loot_table id="hall_dwellers">
    <name>Dwellers of the Hollow Hall</name><draws>10</draws>
    <drops>
      <item key="skeleton">3</item>
      <item key="ghost">2</item>
      <item key="acolyte">2</item>
      <item key="hound">2</item>
      <item key="golem">1</item>
    </drops>
  </loot_table>
</objects>
