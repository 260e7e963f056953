<!-- A turn is counted off before points are loaded, so a change to points lasts one round less than its turns. -->
<poisoned>
  <name>Poisoned</name>
  <shortdesc>Loses health each round.</shortdesc>
  <parents><parent>condition</parent></parents>
  <attributes>
    <name><shared>poisoned</shared></name>
    <turns><shared>4</shared></turns>
    <drain><shared>1</shared></drain>
  </attributes>
</poisoned>

<chilled>
  <name>Chilled</name>
  <shortdesc>Has one point less.</shortdesc>
  <parents><parent>condition</parent></parents>
  <attributes>
    <name><shared>chilled</shared></name>
    <turns><shared>2</shared></turns>
    <flat><shared><item key="action_points">-1</item></shared></flat>
  </attributes>
</chilled>

<hasted>
  <name>Hasted</name>
  <shortdesc>Has two points more.</shortdesc>
  <parents><parent>condition</parent></parents>
  <attributes>
    <name><shared>hasted</shared></name>
    <turns><shared>6</shared></turns>
    <flat><shared><item key="action_points">2</item></shared></flat>
  </attributes>
</hasted>
