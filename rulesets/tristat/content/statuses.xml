<burned>
  <parents><parent>ailment</parent></parents>
  <attributes>
    <name><shared>burned</shared></name>
    <sprite><shared>art/icons/burned.svg</shared></sprite>
    <turns><shared>3</shared></turns>
    <harm><shared>2</shared></harm>
    <percent><shared><item key="defense">-25</item></shared></percent>
  </attributes>
</burned>

<frozen>
  <parents><parent>ailment</parent></parents>
  <attributes>
    <name><shared>frozen</shared></name>
    <sprite><shared>art/icons/frozen.svg</shared></sprite>
    <turns><shared>4</shared></turns>
    <percent><shared><item key="agility">-60</item></shared></percent>
  </attributes>
</frozen>

<poisoned>
  <parents><parent>ailment</parent></parents>
  <attributes>
    <name><shared>poisoned</shared></name>
    <sprite><shared>art/icons/poisoned.svg</shared></sprite>
    <turns><shared>6</shared></turns>
    <harm><shared>1</shared></harm>
    <max_stacks><shared>3</shared></max_stacks>
  </attributes>
</poisoned>

<scared>
  <parents><parent>ailment</parent></parents>
  <attributes>
    <name><shared>scared</shared></name>
    <sprite><shared>art/icons/scared.svg</shared></sprite>
    <turns><shared>4</shared></turns>
    <percent><shared><item key="attack">-35</item></shared></percent>
  </attributes>
</scared>

<blessed>
  <parents><parent>status</parent></parents>
  <attributes>
    <name><shared>blessed</shared></name>
    <sprite><shared>art/icons/blessed.svg</shared></sprite>
    <turns><shared>8</shared></turns>
    <percent><shared><item key="attack">25</item><item key="defense">25</item></shared></percent>
  </attributes>
</blessed>
