<dagger>
  <name>Dagger</name>
  <shortdesc>Better than a fist.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>dagger</shared></name>
    <sprite><shared>art/dagger.svg</shared></sprite>
    <glyph><shared>)</shared></glyph>
    <price><shared>10</shared></price>
    <fits_slots><shared><item>hand</item></shared></fits_slots>
    <flat><shared><item key="attack">2</item></shared></flat>
  </attributes>
</dagger>

<sword>
  <name>Sword</name>
  <shortdesc>Plain, and well balanced.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>sword</shared></name>
    <sprite><shared>art/sword.svg</shared></sprite>
    <glyph><shared>)</shared></glyph>
    <price><shared>70</shared></price>
    <fits_slots><shared><item>hand</item></shared></fits_slots>
    <flat><shared><item key="attack">5</item></shared></flat>
  </attributes>
</sword>

<war_axe>
  <name>War axe</name>
  <shortdesc>Made for opening armour.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>war axe</shared></name>
    <sprite><shared>art/war_axe.svg</shared></sprite>
    <glyph><shared>)</shared></glyph>
    <price><shared>180</shared></price>
    <fits_slots><shared><item>hand</item></shared></fits_slots>
    <flat><shared><item key="attack">8</item></shared></flat>
  </attributes>
</war_axe>

<runeblade>
  <name>Runeblade</name>
  <shortdesc>It hums near the dead.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>runeblade</shared></name>
    <sprite><shared>art/runeblade.svg</shared></sprite>
    <glyph><shared>)</shared></glyph>
    <price><shared>400</shared></price>
    <fits_slots><shared><item>hand</item></shared></fits_slots>
    <flat><shared><item key="attack">12</item></shared></flat>
  </attributes>
</runeblade>

<short_bow>
  <name>Short bow</name>
  <shortdesc>Strikes before they reach you.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>short bow</shared></name>
    <sprite><shared>art/short_bow.svg</shared></sprite>
    <glyph><shared>)</shared></glyph>
    <price><shared>50</shared></price>
    <fits_slots><shared><item>hand</item></shared></fits_slots>
    <flat><shared><item key="attack">1</item><item key="reach">4</item></shared></flat>
  </attributes>
</short_bow>

<longbow>
  <name>Longbow</name>
  <shortdesc>Shoots as far as a lantern shines.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>longbow</shared></name>
    <sprite><shared>art/longbow.svg</shared></sprite>
    <glyph><shared>)</shared></glyph>
    <price><shared>220</shared></price>
    <fits_slots><shared><item>hand</item></shared></fits_slots>
    <flat><shared><item key="attack">5</item><item key="reach">5</item></shared></flat>
  </attributes>
</longbow>

<jerkin>
  <name>Jerkin</name>
  <shortdesc>Boiled leather.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>jerkin</shared></name>
    <sprite><shared>art/jerkin.svg</shared></sprite>
    <price><shared>20</shared></price>
    <fits_slots><shared><item>body</item></shared></fits_slots>
    <flat><shared><item key="armour">2</item></shared></flat>
  </attributes>
</jerkin>

<mail_shirt>
  <name>Mail shirt</name>
  <shortdesc>Only a few rings are missing.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>mail shirt</shared></name>
    <sprite><shared>art/mail_shirt.svg</shared></sprite>
    <price><shared>140</shared></price>
    <fits_slots><shared><item>body</item></shared></fits_slots>
    <flat><shared><item key="armour">5</item></shared></flat>
  </attributes>
</mail_shirt>

<plate_armour>
  <name>Plate armour</name>
  <shortdesc>Stops nearly anything, but slows you.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>plate armour</shared></name>
    <sprite><shared>art/plate_armour.svg</shared></sprite>
    <price><shared>300</shared></price>
    <fits_slots><shared><item>body</item></shared></fits_slots>
    <flat><shared><item key="armour">11</item><item key="action_points">-1</item></shared></flat>
  </attributes>
</plate_armour>

<swift_boots>
  <name>Swift boots</name>
  <shortdesc>One more point, every round.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>swift boots</shared></name>
    <sprite><shared>art/swift_boots.svg</shared></sprite>
    <price><shared>320</shared></price>
    <fits_slots><shared><item>feet</item></shared></fits_slots>
    <flat><shared><item key="action_points">1</item></shared></flat>
  </attributes>
</swift_boots>

<amulet>
  <name>Amulet</name>
  <shortdesc>It beats like a second heart.</shortdesc>
  <parents><parent>gear</parent></parents>
  <attributes>
    <name><shared>amulet</shared></name>
    <sprite><shared>art/amulet.svg</shared></sprite>
    <price><shared>160</shared></price>
    <fits_slots><shared><item>neck</item></shared></fits_slots>
    <flat><shared><item key="max_health">15</item></shared></flat>
  </attributes>
</amulet>

<healing_draught>
  <name>Healing draught</name>
  <shortdesc>Tastes of iron and mint.</shortdesc>
  <parents><parent>potion</parent></parents>
  <attributes>
    <name><shared>healing draught</shared></name>
    <sprite><shared>art/healing_draught.svg</shared></sprite>
    <price><shared>20</shared></price>
    <summary><shared>heals by half</shared></summary>
    <heals><shared>50</shared></heals>
  </attributes>
</healing_draught>

<quicksilver>
  <name>Quicksilver</name>
  <shortdesc>The world slows down, from the next round.</shortdesc>
  <parents><parent>potion</parent></parents>
  <attributes>
    <name><shared>quicksilver</shared></name>
    <sprite><shared>art/quicksilver.svg</shared></sprite>
    <price><shared>30</shared></price>
    <summary><shared>+2 points for 5 rounds</shared></summary>
    <grants><shared>hasted</shared></grants>
  </attributes>
</quicksilver>

<firebomb>
  <name>Firebomb</name>
  <shortdesc>Best thrown at a crowd.</shortdesc>
  <parents><parent>bomb</parent></parents>
  <attributes>
    <name><shared>firebomb</shared></name>
    <sprite><shared>art/firebomb.svg</shared></sprite>
    <price><shared>35</shared></price>
    <summary><shared>4d6+6 to a crowd</shared></summary>
    <damage><shared>4d6+6</shared></damage>
  </attributes>
</firebomb>
