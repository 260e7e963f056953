<knife>
  <parents><parent>blade</parent></parents>
  <attributes>
    <name><shared>ceramic knife</shared></name>
    <description><shared>Damage 3, on top of your muscle.</shared></description>
    <price><shared>20</shared></price>
    <damage><shared>3</shared></damage>
  </attributes>
</knife>

<stun_baton>
  <parents><parent>blade</parent></parents>
  <attributes>
    <name><shared>stun baton</shared></name>
    <description><shared>Damage 6, and easy to land.</shared></description>
    <sprite><shared>art/items/baton.svg</shared></sprite>
    <price><shared>90</shared></price>
    <damage><shared>6</shared></damage>
    <accuracy><shared>10</shared></accuracy>
  </attributes>
</stun_baton>

<sledgehammer>
  <parents><parent>blade</parent></parents>
  <attributes>
    <name><shared>sledgehammer</shared></name>
    <description><shared>Damage 14, two hands.</shared></description>
    <sprite><shared>art/items/hammer.svg</shared></sprite>
    <price><shared>160</shared></price>
    <damage><shared>14</shared></damage>
    <accuracy><shared>-10</shared></accuracy>
    <two_handed><shared>yes</shared></two_handed>
  </attributes>
</sledgehammer>

<katana>
  <parents><parent>blade</parent></parents>
  <attributes>
    <name><shared>monofilament sword</shared></name>
    <description><shared>Damage 13. The edge is one molecule wide.</shared></description>
    <price><shared>520</shared></price>
    <damage><shared>13</shared></damage>
    <accuracy><shared>5</shared></accuracy>
  </attributes>
</katana>

<riot_shield>
  <parents><parent>shield</parent></parents>
  <attributes>
    <name><shared>riot shield</shared></name>
    <description><shared>Catches 35% of blows and bullets.</shared></description>
    <sprite><shared>art/items/shield.svg</shared></sprite>
    <price><shared>220</shared></price>
    <block><shared>35</shared></block>
  </attributes>
</riot_shield>

<motion_scanner>
  <parents><parent>scanner</parent></parents>
  <attributes>
    <name><shared>motion scanner</shared></name>
    <description><shared>Held, it counts enemies within 20 steps, through walls.</shared></description>
    <sprite><shared>art/items/scanner.svg</shared></sprite>
    <price><shared>70</shared></price>
    <range><shared>20</shared></range>
  </attributes>
</motion_scanner>
