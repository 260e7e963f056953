<drone>
  <parents><parent>machine</parent></parents>
  <attributes>
    <name><shared>patrol drone</shared></name>
    <description><shared>Flimsy, and it sees a long way.</shared></description>
    <sprite><shared>art/people/drone.svg</shared></sprite>
    <glyph><shared>o</shared></glyph>
    <color><shared>#6ef</shared></color>
    <body><shared>robot</shared></body>
    <toughness><shared>18</shared></toughness>
    <aim><shared>25</shared></aim>
    <sight><shared>8</shared></sight>
    <glow><shared>3</shared></glow>
    <glow_color><shared>#f33</shared></glow_color>
    <kit><shared><item>sentry_gun</item></shared></kit>
    <loot><shared>scrap_loot</shared></loot>
  </attributes>
</drone>

<turret>
  <parents><parent>drone</parent></parents>
  <attributes>
    <name><shared>turret</shared></name>
    <description><shared>Bolted down. Find cover, or another way.</shared></description>
    <sprite><shared>art/people/turret.svg</shared></sprite>
    <glyph><shared>T</shared></glyph>
    <toughness><shared>45</shared></toughness>
    <aim><shared>45</shared></aim>
    <plating><shared>3</shared></plating>
    <leash><shared>0</shared></leash>
  </attributes>
</turret>

<riot_guard>
  <parents><parent>enemy</parent></parents>
  <attributes>
    <name><shared>riot guard</shared></name>
    <description><shared>Shield on the left, revolver on the right.</shared></description>
    <sprite><shared>art/people/guard.svg</shared></sprite>
    <glyph><shared>G</shared></glyph>
    <color><shared>#69f</shared></color>
    <toughness><shared>45</shared></toughness>
    <aim><shared>35</shared></aim>
    <kit><shared><item>revolver</item><item>riot_shield</item><item>kevlar_vest</item><item>bike_helmet</item></shared></kit>
    <loot><shared>company_loot</shared></loot>
  </attributes>
</riot_guard>

<trooper>
  <parents><parent>riot_guard</parent></parents>
  <attributes>
    <name><shared>Halcyon trooper</shared></name>
    <description><shared>The plate stops at the waist.</shared></description>
    <sprite><shared>art/people/trooper.svg</shared></sprite>
    <glyph><shared>H</shared></glyph>
    <aim><shared>25</shared></aim>
    <kit><shared><item>assault_rifle</item><item>combat_plate</item><item>tactical_helmet</item></shared></kit>
  </attributes>
</trooper>

<auditor>
  <parents><parent>trooper</parent></parents>
  <attributes>
    <name><shared>The Auditor</shared></name>
    <description><shared>It has come to close your account.</shared></description>
    <sprite><shared>art/people/auditor.svg</shared></sprite>
    <glyph><shared>A</shared></glyph>
    <color><shared>#fff</shared></color>
    <toughness><shared>150</shared></toughness>
    <aim><shared>50</shared></aim>
    <plating><shared>2</shared></plating>
    <leash><shared>6</shared></leash>
    <loot><shared>big_stash</shared></loot>
  </attributes>
</auditor>
