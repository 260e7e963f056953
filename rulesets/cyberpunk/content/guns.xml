<light_pistol>
  <parents><parent>gun</parent></parents>
  <attributes>
    <name><shared>PX45 Pistol</shared></name>
    <description><shared>Damage 5, ten .45 rounds. Cheap enough to carry two.</shared></description>
    <price><shared>60</shared></price>
    <ammo><shared>pistol_rounds</shared></ammo>
    <damage><shared>5</shared></damage>
    <magazine><shared>10</shared></magazine>
  </attributes>
</light_pistol>

<machine_pistol>
  <parents><parent>light_pistol</parent></parents>
  <attributes>
    <name><shared>Viper SMG</shared></name>
    <description><shared>Damage 5, three .45 rounds at a time, in roughly that direction.</shared></description>
    <sprite><shared>art/items/smg.svg</shared></sprite>
    <price><shared>280</shared></price>
    <fire_rate><shared>3</shared></fire_rate>
    <magazine><shared>24</shared></magazine>
    <accuracy><shared>-10</shared></accuracy>
    <range><shared>8</shared></range>
  </attributes>
</machine_pistol>

<revolver>
  <parents><parent>gun</parent></parents>
  <attributes>
    <name><shared>Mastiff revolver</shared></name>
    <description><shared>Damage 12, six slugs. It takes hands off.</shared></description>
    <price><shared>380</shared></price>
    <ammo><shared>slugs</shared></ammo>
    <damage><shared>12</shared></damage>
    <magazine><shared>6</shared></magazine>
    <report><shared>sound/blast.ogg</shared></report>
  </attributes>
</revolver>

<shotgun>
  <parents><parent>revolver</parent></parents>
  <attributes>
    <name><shared>Dockhand shotgun</shared></name>
    <description><shared>Damage 16, slugs, two hands. Hard to miss with, within six steps.</shared></description>
    <sprite><shared>art/items/shotgun.svg</shared></sprite>
    <price><shared>340</shared></price>
    <damage><shared>16</shared></damage>
    <accuracy><shared>15</shared></accuracy>
    <range><shared>6</shared></range>
    <two_handed><shared>yes</shared></two_handed>
  </attributes>
</shotgun>

<assault_rifle>
  <parents><parent>gun</parent></parents>
  <attributes>
    <name><shared>KR-7 rifle</shared></name>
    <description><shared>Damage 9, bursts of three rifle rounds, two hands.</shared></description>
    <sprite><shared>art/items/rifle.svg</shared></sprite>
    <price><shared>850</shared></price>
    <ammo><shared>rifle_rounds</shared></ammo>
    <damage><shared>9</shared></damage>
    <fire_rate><shared>3</shared></fire_rate>
    <magazine><shared>30</shared></magazine>
    <range><shared>12</shared></range>
    <two_handed><shared>yes</shared></two_handed>
  </attributes>
</assault_rifle>

<rail_rifle>
  <parents><parent>assault_rifle</parent></parents>
  <attributes>
    <name><shared>Longshore railgun</shared></name>
    <description><shared>Damage 28, one rifle round at a time, two hands. Armour hardly matters.</shared></description>
    <price><shared>1400</shared></price>
    <damage><shared>28</shared></damage>
    <fire_rate><shared>1</shared></fire_rate>
    <magazine><shared>5</shared></magazine>
    <accuracy><shared>15</shared></accuracy>
    <range><shared>14</shared></range>
    <report><shared>sound/blast.ogg</shared></report>
  </attributes>
</rail_rifle>

<sentry_gun>
  <parents><parent>light_pistol</parent></parents>
  <attributes>
    <name><shared>sentry gun</shared></name>
    <description><shared>Built into machines.</shared></description>
    <fire_rate><shared>2</shared></fire_rate>
    <magazine><shared>8</shared></magazine>
    <range><shared>9</shared></range>
  </attributes>
</sentry_gun>
