<objects>
  <gear id="sword">
    <name>Iron Sword</name><sprite>art/gear/sword.svg</sprite>
    <price>80</price><fits_slots><item>weapon</item></fits_slots>
    <flat><item key="damage">25</item></flat>
  </gear>
  <gear id="staff">
    <name>Rowan Staff</name><sprite>art/gear/staff.svg</sprite>
    <price>120</price><fits_slots><item>weapon</item></fits_slots>
    <flat><item key="spell_power">40</item><item key="mana">20</item></flat>
  </gear>
  <gear id="axe">
    <name>War Axe</name><sprite>art/gear/axe.svg</sprite>
    <price>600</price><fits_slots><item>weapon</item></fits_slots>
    <flat><item key="damage">80</item></flat>
  </gear>
  <gear id="leathers">
    <name>Leathers</name><sprite>art/gear/leathers.svg</sprite>
    <description>No hindrance to spells.</description>
    <price>60</price><fits_slots><item>armour</item></fits_slots>
    <flat><item key="armour">20</item></flat>
  </gear>
  <gear id="mail">
    <name>Chain Mail</name><sprite>art/gear/mail.svg</sprite>
    <price>300</price><fits_slots><item>armour</item></fits_slots>
    <flat><item key="armour">50</item><item key="spell_failure">12</item></flat>
  </gear>
  <gear id="plate">
    <name>Plate Armour</name><sprite>art/gear/plate.svg</sprite>
    <price>900</price><fits_slots><item>armour</item></fits_slots>
    <flat><item key="armour">110</item><item key="spell_failure">32</item></flat>
  </gear>
  <gear id="amulet">
    <name>Bear Amulet</name><sprite>art/gear/amulet.svg</sprite>
    <price>250</price><fits_slots><item>charm</item></fits_slots>
    <percent><item key="constitution">15</item></percent>
  </gear>
  <gear id="horn">
    <name>War Horn</name><sprite>art/gear/horn.svg</sprite>
    <price>500</price><fits_slots><item>charm</item></fits_slots>
    <percent><item key="troop_attack">10</item></percent>
  </gear>
  <gear id="runeblade">
    <name>Runeblade</name><sprite>art/gear/runeblade.svg</sprite>
    <description>It hums when it is hungry.</description>
    <price>1600</price><fits_slots><item>weapon</item></fits_slots>
    <flat><item key="damage">120</item><item key="spell_power">80</item></flat>
  </gear>
  <gear id="signet">
    <name>Miser’s Signet</name><sprite>art/gear/signet.svg</sprite>
    <description>It will not come off without soap.</description>
    <price>1000</price><fits_slots><item>charm</item></fits_slots>
    <percent><item key="income">20</item><item key="plunder">20</item></percent>
  </gear>
  <draught id="healing">
    <name>Healing Draught</name><sprite>art/gear/healing.svg</sprite>
    <description>Restores 400 health.</description>
    <price>30</price><heals>400</heals><loot_weight>4</loot_weight>
  </draught>
  <draught id="war_brew">
    <name>War Brew</name><sprite>art/gear/war-brew.svg</sprite>
    <description>For ten minutes, you and your henchmen hit a fifth harder.</description>
    <price>150</price><causes>roused</causes>
  </draught>

  <offer id="sword_offer"><shop>market</shop><sample>sword</sample></offer>
  <offer id="staff_offer"><shop>market</shop><sample>staff</sample></offer>
  <offer id="axe_offer"><shop>market</shop><sample>axe</sample></offer>
  <offer id="leathers_offer"><shop>market</shop><sample>leathers</sample></offer>
  <offer id="mail_offer"><shop>market</shop><sample>mail</sample></offer>
  <offer id="plate_offer"><shop>market</shop><sample>plate</sample></offer>
  <offer id="amulet_offer"><shop>market</shop><sample>amulet</sample></offer>
  <offer id="horn_offer"><shop>market</shop><sample>horn</sample></offer>
  <offer id="healing_offer"><shop>market</shop><sample>healing</sample></offer>
  <offer id="war_brew_offer"><shop>market</shop><sample>war_brew</sample></offer>

  <loot_table id="small_game">
    <name>Small game</name>
    <finds><item>healing</item><item>sword</item><item>leathers</item></finds><nothing>30</nothing>
  </loot_table>
  <loot_table id="big_game">
    <name>Big game</name>
    <finds><item>healing</item><item>war_brew</item><item>mail</item><item>amulet</item></finds><nothing>30</nothing>
  </loot_table>
  <loot_table id="small_vault">
    <name>Vault of a lair below level 5</name>
    <finds><item>sword</item><item>staff</item><item>mail</item><item>amulet</item><item>war_brew</item></finds>
  </loot_table>
  <loot_table id="great_vault">
    <name>Vault of a greater lair</name>
    <finds><item>axe</item><item>plate</item><item>horn</item><item>runeblade</item><item>signet</item></finds>
  </loot_table>
</objects>
