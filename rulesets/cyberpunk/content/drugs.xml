<medkit>
  <parents><parent>drug</parent></parents>
  <attributes>
    <name><shared>medkit</shared></name>
    <description><shared>Heals 25.</shared></description>
    <sprite><shared>art/items/medkit.svg</shared></sprite>
    <price><shared>30</shared></price>
    <heals><shared>25</shared></heals>
    <soothes><shared>10</shared></soothes>
  </attributes>
</medkit>

<trauma_kit>
  <parents><parent>medkit</parent></parents>
  <attributes>
    <name><shared>trauma kit</shared></name>
    <description><shared>Heals 60.</shared></description>
    <price><shared>80</shared></price>
    <heals><shared>60</shared></heals>
    <soothes><shared>30</shared></soothes>
  </attributes>
</trauma_kit>

<numbzol>
  <parents><parent>drug</parent></parents>
  <attributes>
    <name><shared>Numbzol</shared></name>
    <description><shared>Ends your pain, and keeps it off for 30 turns.</shared></description>
    <price><shared>20</shared></price>
    <soothes><shared>100</shared></soothes>
    <high><shared>numbed</shared></high>
  </attributes>
</numbzol>

<slipstream>
  <parents><parent>drug</parent></parents>
  <attributes>
    <name><shared>Slipstream</shared></name>
    <description><shared>Half as fast again, for 25 turns.</shared></description>
    <price><shared>45</shared></price>
    <high><shared>rushing</shared></high>
  </attributes>
</slipstream>

<deadeye>
  <parents><parent>drug</parent></parents>
  <attributes>
    <name><shared>Deadeye</shared></name>
    <description><shared>20 more aim, for 25 turns.</shared></description>
    <price><shared>40</shared></price>
    <high><shared>focused</shared></high>
  </attributes>
</deadeye>

<numbed>
  <parents><parent>effect</parent></parents>
  <attributes>
    <name><shared>numbed</shared></name>
    <sprite><shared>art/items/syringe.svg</shared></sprite>
    <turns><shared>30</shared></turns>
    <percent><shared><item key="pain">-100</item></shared></percent>
  </attributes>
</numbed>

<rushing>
  <parents><parent>effect</parent></parents>
  <attributes>
    <name><shared>rushing</shared></name>
    <sprite><shared>art/items/syringe.svg</shared></sprite>
    <turns><shared>25</shared></turns>
    <percent><shared><item key="speed">50</item></shared></percent>
  </attributes>
</rushing>

<focused>
  <parents><parent>effect</parent></parents>
  <attributes>
    <name><shared>focused</shared></name>
    <sprite><shared>art/items/syringe.svg</shared></sprite>
    <turns><shared>25</shared></turns>
    <flat><shared><item key="aim">20</item></shared></flat>
  </attributes>
</focused>
