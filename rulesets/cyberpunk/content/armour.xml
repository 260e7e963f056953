<leather_jacket>
  <parents><parent>armour</parent></parents>
  <attributes>
    <name><shared>leather jacket</shared></name>
    <description><shared>Torso armour 1. Mostly attitude.</shared></description>
    <sprite><shared>art/items/vest.svg</shared></sprite>
    <price><shared>30</shared></price>
    <fits_slots><shared><item>torso</item></shared></fits_slots>
    <protection><shared>1</shared></protection>
  </attributes>
</leather_jacket>

<kevlar_vest>
  <parents><parent>leather_jacket</parent></parents>
  <attributes>
    <name><shared>ballistic vest</shared></name>
    <description><shared>Torso armour 3.</shared></description>
    <price><shared>160</shared></price>
    <protection><shared>3</shared></protection>
  </attributes>
</kevlar_vest>

<combat_plate>
  <parents><parent>leather_jacket</parent></parents>
  <attributes>
    <name><shared>combat plate</shared></name>
    <description><shared>Torso armour 6, and 5 off your speed.</shared></description>
    <price><shared>620</shared></price>
    <protection><shared>6</shared></protection>
    <flat><shared><item key="speed">-5</item></shared></flat>
  </attributes>
</combat_plate>

<bike_helmet>
  <parents><parent>armour</parent></parents>
  <attributes>
    <name><shared>courier helmet</shared></name>
    <description><shared>Head armour 2.</shared></description>
    <sprite><shared>art/items/helmet.svg</shared></sprite>
    <price><shared>50</shared></price>
    <fits_slots><shared><item>head</item></shared></fits_slots>
    <protection><shared>2</shared></protection>
  </attributes>
</bike_helmet>

<tactical_helmet>
  <parents><parent>bike_helmet</parent></parents>
  <attributes>
    <name><shared>tactical helmet</shared></name>
    <description><shared>Head armour 5.</shared></description>
    <price><shared>300</shared></price>
    <protection><shared>5</shared></protection>
  </attributes>
</tactical_helmet>

<shoulder_guard>
  <parents><parent>armour</parent></parents>
  <attributes>
    <name><shared>arm guard</shared></name>
    <description><shared>Armour 4 on one arm. The left does the blocking.</shared></description>
    <sprite><shared>art/items/guard.svg</shared></sprite>
    <price><shared>70</shared></price>
    <fits_slots><shared><item>left arm</item><item>right arm</item></shared></fits_slots>
    <protection><shared>4</shared></protection>
  </attributes>
</shoulder_guard>

<gauntlets>
  <parents><parent>armour</parent></parents>
  <attributes>
    <name><shared>gauntlets</shared></name>
    <description><shared>Armour 3 on both hands.</shared></description>
    <sprite><shared>art/items/guard.svg</shared></sprite>
    <price><shared>80</shared></price>
    <fits_slots><shared><item>right hand</item></shared></fits_slots>
    <also_fills><shared><item>left hand</item></shared></also_fills>
    <protection><shared>3</shared></protection>
  </attributes>
</gauntlets>

<leg_guards>
  <parents><parent>armour</parent></parents>
  <attributes>
    <name><shared>leg guards</shared></name>
    <description><shared>Armour 3 on both legs.</shared></description>
    <sprite><shared>art/items/guard.svg</shared></sprite>
    <price><shared>140</shared></price>
    <fits_slots><shared><item>right leg</item></shared></fits_slots>
    <also_fills><shared><item>left leg</item></shared></also_fills>
    <protection><shared>3</shared></protection>
  </attributes>
</leg_guards>

<steel_boots>
  <parents><parent>armour</parent></parents>
  <attributes>
    <name><shared>steel boots</shared></name>
    <description><shared>Armour 3 on both feet.</shared></description>
    <sprite><shared>art/items/boot.svg</shared></sprite>
    <price><shared>60</shared></price>
    <fits_slots><shared><item>right foot</item></shared></fits_slots>
    <also_fills><shared><item>left foot</item></shared></also_fills>
    <protection><shared>3</shared></protection>
  </attributes>
</steel_boots>
