<!-- Salvage is free, so that no injury ends a penniless runner's game. -->
<salvaged_arm>
  <parents><parent>implant</parent></parents>
  <attributes>
    <name><shared>salvaged arm</shared></name>
    <description><shared>Replaces an arm and hand. It trembles: 5 off your aim.</shared></description>
    <sprite><shared>art/items/arm.svg</shared></sprite>
    <price><shared>0</shared></price>
    <bionic><shared>yes</shared></bionic>
    <fits_slots><shared><item>right arm implant</item><item>left arm implant</item></shared></fits_slots>
    <flat><shared><item key="aim">-5</item></shared></flat>
  </attributes>
</salvaged_arm>

<salvaged_leg>
  <parents><parent>implant</parent></parents>
  <attributes>
    <name><shared>salvaged leg</shared></name>
    <description><shared>Replaces a leg and foot. It drags: 5 off your speed.</shared></description>
    <sprite><shared>art/items/boot.svg</shared></sprite>
    <price><shared>0</shared></price>
    <bionic><shared>yes</shared></bionic>
    <fits_slots><shared><item>right leg implant</item><item>left leg implant</item></shared></fits_slots>
    <flat><shared><item key="speed">-5</item></shared></flat>
  </attributes>
</salvaged_leg>

<salvaged_eyes>
  <parents><parent>implant</parent></parents>
  <attributes>
    <name><shared>salvaged eyes</shared></name>
    <description><shared>Replace your eyes. They flicker: 2 off your sight.</shared></description>
    <sprite><shared>art/items/eye.svg</shared></sprite>
    <price><shared>0</shared></price>
    <bionic><shared>yes</shared></bionic>
    <fits_slots><shared><item>eyes implant</item></shared></fits_slots>
    <flat><shared><item key="sight">-2</item></shared></flat>
  </attributes>
</salvaged_eyes>

<hydraulic_arm>
  <parents><parent>salvaged_arm</parent></parents>
  <attributes>
    <name><shared>hydraulic arm</shared></name>
    <description><shared>Replaces an arm, with 4 more muscle and 5 more aim.</shared></description>
    <price><shared>300</shared></price>
    <flat><shared><item key="muscle">4</item><item key="aim">5</item></shared></flat>
  </attributes>
</hydraulic_arm>

<sprinter_leg>
  <parents><parent>salvaged_leg</parent></parents>
  <attributes>
    <name><shared>sprinter leg</shared></name>
    <description><shared>Replaces a leg, with 12 more speed.</shared></description>
    <price><shared>280</shared></price>
    <flat><shared><item key="speed">12</item></shared></flat>
  </attributes>
</sprinter_leg>

<smart_optics>
  <parents><parent>salvaged_eyes</parent></parents>
  <attributes>
    <name><shared>smart optics</shared></name>
    <description><shared>Replace your eyes, with 15 more aim and 2 more sight.</shared></description>
    <price><shared>450</shared></price>
    <flat><shared><item key="aim">15</item><item key="sight">2</item></shared></flat>
  </attributes>
</smart_optics>

<pain_editor>
  <parents><parent>implant</parent></parents>
  <attributes>
    <name><shared>pain editor</shared></name>
    <description><shared>In the head. Halves your pain.</shared></description>
    <price><shared>350</shared></price>
    <fits_slots><shared><item>head implant</item></shared></fits_slots>
    <percent><shared><item key="pain">-50</item></shared></percent>
  </attributes>
</pain_editor>

<dermal_mesh>
  <parents><parent>implant</parent></parents>
  <attributes>
    <name><shared>dermal mesh</shared></name>
    <description><shared>In the torso. Armour 2 on every part.</shared></description>
    <price><shared>700</shared></price>
    <fits_slots><shared><item>torso implant</item></shared></fits_slots>
    <flat><shared><item key="plating">2</item></shared></flat>
  </attributes>
</dermal_mesh>

<turbine_heart>
  <parents><parent>implant</parent></parents>
  <attributes>
    <name><shared>turbine heart</shared></name>
    <description><shared>A fifth more speed, and no pulse.</shared></description>
    <price><shared>600</shared></price>
    <fits_slots><shared><item>heart implant</item></shared></fits_slots>
    <percent><shared><item key="speed">20</item></shared></percent>
  </attributes>
</turbine_heart>
