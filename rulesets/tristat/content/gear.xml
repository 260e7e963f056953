<!-- What is not for sale is the prize of a quest. -->
<objects>
  <gear id="rusty_dagger">
    <name>Rusty Dagger</name><level>1</level><sprite>art/items/dagger.svg</sprite>
    <description>The rust is doing most of the work.</description>
    <slot>weapon</slot><price>10</price><for_sale>true</for_sale>
    <flat><item key="attack">1</item></flat>
  </gear>
  <gear id="oak_club">
    <name>Oak Club</name><level>2</level><sprite>art/items/club.svg</sprite>
    <description>Simple to use. Either end will do.</description>
    <slot>weapon</slot><price>24</price><for_sale>true</for_sale>
    <flat><item key="attack">2</item><item key="agility">-1</item></flat>
  </gear>
  <gear id="short_sword">
    <name>Short Sword</name><level>3</level><sprite>art/items/sword.svg</sprite>
    <description>A soldier’s first blade.</description>
    <slot>weapon</slot><price>45</price><for_sale>true</for_sale>
    <flat><item key="attack">2</item><item key="agility">1</item></flat>
  </gear>
  <gear id="boar_spear">
    <name>Boar Spear</name><level>5</level><sprite>art/items/spear.svg</sprite>
    <description>Keeps trouble at a polite distance.</description>
    <slot>weapon</slot><price>90</price><for_sale>true</for_sale>
    <flat><item key="attack">4</item></flat>
  </gear>
  <gear id="adders_fang">
    <name>Adder’s Fang</name><level>6</level><sprite>art/items/venom-blade.svg</sprite>
    <description>Do not lick it.</description>
    <slot>weapon</slot><price>140</price><for_sale>true</for_sale><inflicts>poisoned</inflicts>
    <flat><item key="attack">3</item></flat>
  </gear>
  <gear id="battle_axe">
    <name>Battle Axe</name><level>7</level><sprite>art/items/axe.svg</sprite>
    <description>Settles arguments, and firewood.</description>
    <slot>weapon</slot><price>170</price><for_sale>true</for_sale>
    <flat><item key="attack">7</item><item key="agility">-2</item></flat>
  </gear>
  <gear id="rimeblade">
    <name>Rimeblade</name><level>8</level><sprite>art/items/frost-blade.svg</sprite>
    <description>The scabbard is lined with fur.</description>
    <slot>weapon</slot><price>240</price><for_sale>true</for_sale><inflicts>frozen</inflicts>
    <flat><item key="attack">6</item></flat>
  </gear>
  <gear id="emberbrand">
    <name>Emberbrand</name><level>10</level><sprite>art/items/flame-blade.svg</sprite>
    <description>Quenched in nothing. It is still hot.</description>
    <slot>weapon</slot><price>360</price><for_sale>true</for_sale><inflicts>burned</inflicts>
    <flat><item key="attack">8</item></flat>
  </gear>
  <gear id="starfall">
    <name>Starfall</name><level>10</level><sprite>art/items/star-blade.svg</sprite>
    <description>Forged from a stone that fell on the mountain.</description>
    <slot>weapon</slot><price>600</price>
    <flat><item key="attack">12</item><item key="agility">2</item></flat>
  </gear>
  <gear id="padded_tunic">
    <name>Padded Tunic</name><level>1</level><sprite>art/items/tunic.svg</sprite>
    <description>A quilt with ambitions.</description>
    <slot>armour</slot><price>10</price><for_sale>true</for_sale>
    <flat><item key="defense">1</item></flat>
  </gear>
  <gear id="leather_jerkin">
    <name>Leather Jerkin</name><level>3</level><sprite>art/items/leather.svg</sprite>
    <description>It did not save the cow, but it may save you.</description>
    <slot>armour</slot><price>40</price><for_sale>true</for_sale>
    <flat><item key="defense">3</item></flat>
  </gear>
  <gear id="chain_mail">
    <name>Chain Mail</name><level>5</level><sprite>art/items/mail.svg</sprite>
    <description>Ten thousand rings, each closed by hand.</description>
    <slot>armour</slot><price>100</price><for_sale>true</for_sale>
    <flat><item key="defense">5</item><item key="agility">-1</item></flat>
  </gear>
  <gear id="plate_armour">
    <name>Plate Armour</name><level>8</level><sprite>art/items/plate.svg</sprite>
    <description>Like wearing a small fort.</description>
    <slot>armour</slot><price>230</price><for_sale>true</for_sale>
    <flat><item key="defense">9</item><item key="agility">-3</item></flat>
  </gear>
  <gear id="dragon_scale">
    <name>Dragon Scale</name><level>12</level><sprite>art/items/scale.svg</sprite>
    <description>Still warm.</description>
    <slot>armour</slot><price>900</price>
    <flat><item key="defense">14</item></flat>
  </gear>
  <gear id="buckler">
    <name>Buckler</name><level>2</level><sprite>art/items/buckler.svg</sprite>
    <description>A pot lid that went to war.</description>
    <slot>shield</slot><price>18</price><for_sale>true</for_sale>
    <flat><item key="defense">1</item><item key="agility">1</item></flat>
  </gear>
  <gear id="kite_shield">
    <name>Kite Shield</name><level>6</level><sprite>art/items/shield.svg</sprite>
    <description>It does not fly.</description>
    <slot>shield</slot><price>110</price><for_sale>true</for_sale>
    <flat><item key="defense">4</item></flat>
  </gear>
  <gear id="sun_aegis">
    <name>Sun Aegis</name><level>9</level><sprite>art/items/aegis.svg</sprite>
    <description>Polished until foes can watch themselves lose.</description>
    <slot>shield</slot><price>280</price><for_sale>true</for_sale>
    <flat><item key="defense">7</item></flat>
  </gear>
  <gear id="lucky_horseshoe">
    <name>Lucky Horseshoe</name><level>2</level><sprite>art/items/charm.svg</sprite>
    <description>The horse had three more.</description>
    <slot>charm</slot><price>30</price>
    <flat><item key="attack">1</item><item key="defense">1</item></flat>
  </gear>
  <gear id="winged_boots">
    <name>Winged Boots</name><level>4</level><sprite>art/items/boots.svg</sprite>
    <description>The wings are small, but they try.</description>
    <slot>charm</slot><price>60</price><for_sale>true</for_sale>
    <flat><item key="agility">5</item></flat>
  </gear>
  <gear id="ruby_ring">
    <name>Ruby Ring</name><level>7</level><sprite>art/items/ring.svg</sprite>
    <description>It tightens when a fight is near.</description>
    <slot>charm</slot><price>150</price><for_sale>true</for_sale>
    <flat><item key="attack">3</item></flat>
  </gear>
  <gear id="sea_glass_amulet">
    <name>Sea-glass Amulet</name><level>9</level><sprite>art/items/amulet.svg</sprite>
    <description>It hums when a blow is coming.</description>
    <slot>charm</slot><price>260</price><for_sale>true</for_sale>
    <flat><item key="attack">2</item><item key="defense">3</item><item key="agility">3</item></flat>
  </gear>
</objects>
