<commuter>
  <parents><parent>civilian</parent></parents>
  <attributes>
    <name><shared>commuter</shared></name>
    <description><shared>Late for something.</shared></description>
    <sprite><shared>art/people/commuter.svg</shared></sprite>
    <glyph><shared>c</shared></glyph>
    <color><shared>#9bd</shared></color>
  </attributes>
</commuter>

<drifter>
  <parents><parent>civilian</parent></parents>
  <attributes>
    <name><shared>drifter</shared></name>
    <description><shared>Has seen worse than you.</shared></description>
    <sprite><shared>art/people/drifter.svg</shared></sprite>
    <glyph><shared>d</shared></glyph>
    <color><shared>#ba8</shared></color>
  </attributes>
</drifter>

<punk>
  <parents><parent>enemy</parent></parents>
  <attributes>
    <name><shared>punk</shared></name>
    <description><shared>All mohawk and knife.</shared></description>
    <sprite><shared>art/people/punk.svg</shared></sprite>
    <glyph><shared>p</shared></glyph>
    <color><shared>#f5c</shared></color>
    <toughness><shared>20</shared></toughness>
    <muscle><shared>2</shared></muscle>
    <kit><shared><item>knife</item></shared></kit>
    <loot><shared>street_loot</shared></loot>
  </attributes>
</punk>

<gunpunk>
  <parents><parent>punk</parent></parents>
  <attributes>
    <name><shared>gunpunk</shared></name>
    <description><shared>Holds the pistol sideways.</shared></description>
    <sprite><shared>art/people/gunpunk.svg</shared></sprite>
    <glyph><shared>g</shared></glyph>
    <color><shared>#7f6</shared></color>
    <aim><shared>30</shared></aim>
    <kit><shared><item>light_pistol</item></shared></kit>
  </attributes>
</gunpunk>

<mother_rust>
  <parents><parent>gunpunk</parent></parents>
  <attributes>
    <name><shared>Mother Rust</shared></name>
    <description><shared>Runs the Stacks, with a pistol in each hand.</shared></description>
    <sprite><shared>art/people/rust.svg</shared></sprite>
    <glyph><shared>R</shared></glyph>
    <color><shared>#f83</shared></color>
    <toughness><shared>55</shared></toughness>
    <aim><shared>55</shared></aim>
    <leash><shared>6</shared></leash>
    <kit><shared><item>light_pistol</item><item>light_pistol</item><item>leather_jacket</item></shared></kit>
    <loot><shared>small_stash</shared></loot>
  </attributes>
</mother_rust>

<smuggler>
  <parents><parent>enemy</parent></parents>
  <attributes>
    <name><shared>smuggler</shared></name>
    <description><shared>Keep more than six steps from that shotgun.</shared></description>
    <sprite><shared>art/people/smuggler.svg</shared></sprite>
    <glyph><shared>s</shared></glyph>
    <color><shared>#fc5</shared></color>
    <aim><shared>20</shared></aim>
    <kit><shared><item>shotgun</item><item>leather_jacket</item></shared></kit>
    <loot><shared>dock_loot</shared></loot>
  </attributes>
</smuggler>

<harbourmaster>
  <parents><parent>smuggler</parent></parents>
  <attributes>
    <name><shared>Harbourmaster Voss</shared></name>
    <description><shared>Nothing lands without his cut.</shared></description>
    <sprite><shared>art/people/voss.svg</shared></sprite>
    <glyph><shared>V</shared></glyph>
    <toughness><shared>80</shared></toughness>
    <aim><shared>50</shared></aim>
    <leash><shared>6</shared></leash>
    <kit><shared><item>revolver</item><item>kevlar_vest</item><item>bike_helmet</item></shared></kit>
    <loot><shared>big_stash</shared></loot>
  </attributes>
</harbourmaster>

<hound>
  <parents><parent>enemy</parent></parents>
  <attributes>
    <name><shared>chrome hound</shared></name>
    <description><shared>Fast, until you shoot its legs.</shared></description>
    <sprite><shared>art/people/hound.svg</shared></sprite>
    <glyph><shared>h</shared></glyph>
    <color><shared>#ccd</shared></color>
    <body><shared>beast</shared></body>
    <toughness><shared>22</shared></toughness>
    <speed><shared>150</shared></speed>
    <muscle><shared>5</shared></muscle>
  </attributes>
</hound>

<ghoul>
  <parents><parent>enemy</parent></parents>
  <attributes>
    <name><shared>scrap ghoul</shared></name>
    <description><shared>It wants your parts.</shared></description>
    <sprite><shared>art/people/ghoul.svg</shared></sprite>
    <glyph><shared>z</shared></glyph>
    <color><shared>#9c8</shared></color>
    <toughness><shared>50</shared></toughness>
    <speed><shared>80</shared></speed>
    <muscle><shared>9</shared></muscle>
    <plating><shared>1</shared></plating>
    <loot><shared>scrap_loot</shared></loot>
  </attributes>
</ghoul>

<saint_solder>
  <parents><parent>ghoul</parent></parents>
  <attributes>
    <name><shared>Saint Solder</shared></name>
    <description><shared>Made of the best of his congregation.</shared></description>
    <sprite><shared>art/people/solder.svg</shared></sprite>
    <glyph><shared>S</shared></glyph>
    <color><shared>#fe9</shared></color>
    <toughness><shared>130</shared></toughness>
    <aim><shared>55</shared></aim>
    <muscle><shared>4</shared></muscle>
    <plating><shared>3</shared></plating>
    <leash><shared>18</shared></leash>
    <kit><shared><item>sledgehammer</item></shared></kit>
    <loot><shared>big_stash</shared></loot>
  </attributes>
</saint_solder>
