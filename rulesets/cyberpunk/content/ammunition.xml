<pistol_rounds>
  <parents><parent>ammunition</parent></parents>
  <attributes>
    <name><shared>.45 ACP rounds</shared></name>
    <description><shared>Forty, for the PX45 and the Viper.</shared></description>
    <price><shared>15</shared></price>
    <quantity><shared>40</shared></quantity>
  </attributes>
</pistol_rounds>

<slugs>
  <parents><parent>ammunition</parent></parents>
  <attributes>
    <name><shared>slugs</shared></name>
    <description><shared>Eighteen, for the Mastiff and the Dockhand.</shared></description>
    <price><shared>25</shared></price>
    <quantity><shared>18</shared></quantity>
  </attributes>
</slugs>

<rifle_rounds>
  <parents><parent>ammunition</parent></parents>
  <attributes>
    <name><shared>rifle rounds</shared></name>
    <description><shared>Sixty, for the KR-7 and the Longshore.</shared></description>
    <price><shared>45</shared></price>
    <quantity><shared>60</shared></quantity>
  </attributes>
</rifle_rounds>
