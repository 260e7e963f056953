<objects>
  <trait id="strength">
    <name>Strength</name><sprite>art/skills/strength.svg</sprite>
    <description>For harder blows.</description>
    <cost>10</cost>
    <flat><item key="strength">2</item></flat>
  </trait>
  <trait id="constitution">
    <name>Constitution</name><sprite>art/skills/constitution.svg</sprite>
    <description>For more health.</description>
    <cost>10</cost>
    <flat><item key="constitution">2</item></flat>
  </trait>
  <trait id="dexterity">
    <name>Dexterity</name><sprite>art/skills/dexterity.svg</sprite>
    <description>For more critical hits.</description>
    <cost>10</cost>
    <flat><item key="dexterity">2</item></flat>
  </trait>
  <trait id="intellect">
    <name>Intellect</name><sprite>art/skills/intellect.svg</sprite>
    <description>For more mana and stronger spells.</description>
    <cost>10</cost>
    <flat><item key="intellect">2</item></flat>
  </trait>

  <technique id="strike">
    <name>Strike</name><sprite>art/skills/strike.svg</sprite>
    <description>A plain, honest blow.</description>
    <cost>5</cost><power>100</power>
  </technique>
  <technique id="stunning_blow">
    <name>Stunning Blow</name><sprite>art/skills/stunning-blow.svg</sprite>
    <description>Halves the foe’s damage for two turns.</description>
    <cost>15</cost><power>90</power><mana>20</mana><causes>dazed</causes>
  </technique>
  <technique id="venom_blade">
    <name>Venom Blade</name><sprite>art/skills/venom-blade.svg</sprite>
    <description>Poisons for four turns, up to three doses.</description>
    <cost>15</cost><power>70</power><mana>15</mana><causes>poisoned</causes>
  </technique>
  <technique id="rampage">
    <name>Rampage</name><sprite>art/skills/rampage.svg</sprite>
    <description>Everything you have, all at once.</description>
    <cost>25</cost><power>230</power><mana>35</mana><only_for>reaver</only_for>
  </technique>
  <spell id="firebolt">
    <name>Firebolt</name><sprite>art/skills/firebolt.svg</sprite>
    <description>Nearly twice a blow, for a little mana.</description>
    <cost>10</cost><power>190</power><mana>25</mana>
  </spell>
  <spell id="frost">
    <name>Frost</name><sprite>art/skills/frost.svg</sprite>
    <description>Each dose takes a fifth off the foe’s damage for five turns.</description>
    <cost>15</cost><power>130</power><mana>20</mana><causes>chilled</causes>
  </spell>
  <spell id="mend">
    <name>Mend</name><sprite>art/skills/mend.svg</sprite>
    <description>Closes your wounds.</description>
    <cost>15</cost><power>200</power><mana>30</mana><on_self>true</on_self>
  </spell>
  <spell id="stoneskin">
    <name>Stoneskin</name><sprite>art/skills/stoneskin.svg</sprite>
    <description>Heals a little, and adds 80 armour for five turns.</description>
    <cost>20</cost><power>50</power><mana>25</mana><on_self>true</on_self><causes>stony</causes>
  </spell>
  <spell id="storm">
    <name>Storm</name><sprite>art/skills/storm.svg</sprite>
    <description>Indoor weather.</description>
    <cost>25</cost><power>340</power><mana>45</mana><only_for>battlemage</only_for>
  </spell>

  <skill id="toughness">
    <name>Toughness</name><sprite>art/skills/toughness.svg</sprite>
    <description>It only hurts if you think about it.</description>
    <percent><item key="constitution">1</item></percent>
  </skill>
  <skill id="armour_use">
    <name>Armour Use</name><sprite>art/skills/armour-use.svg</sprite>
    <description>Take it on the thick part.</description>
    <percent><item key="armour">1</item><item key="spell_failure">-1</item></percent>
  </skill>
  <skill id="meditation">
    <name>Meditation</name><sprite>art/skills/meditation.svg</sprite>
    <description>Sit still, and be the better for it.</description>
    <percent><item key="mana">1</item><item key="recovery">1</item></percent>
  </skill>
  <skill id="leadership">
    <name>Leadership</name><sprite>art/skills/leadership.svg</sprite>
    <description>Shouting, refined.</description>
    <percent><item key="troop_attack">1</item></percent>
  </skill>
  <skill id="siegecraft">
    <name>Siegecraft</name><sprite>art/skills/siegecraft.svg</sprite>
    <description>Every wall has a worst stone.</description>
    <percent><item key="battering">1</item></percent>
  </skill>
  <skill id="masonry">
    <name>Masonry</name><sprite>art/skills/masonry.svg</sprite>
    <description>See that yours has none.</description>
    <percent><item key="walls">1</item><item key="traps">1</item></percent>
  </skill>
  <skill id="stewardship">
    <name>Stewardship</name><sprite>art/skills/stewardship.svg</sprite>
    <description>Count it twice.</description>
    <percent><item key="income">1</item></percent>
  </skill>
  <skill id="woodcraft">
    <name>Woodcraft</name><sprite>art/skills/woodcraft.svg</sprite>
    <description>Know where the good timber grows.</description>
    <percent><item key="gathering">1</item><item key="storage">1</item></percent>
  </skill>

  <vocation id="battlemage">
    <name>Battlemage</name><sprite>art/skills/storm.svg</sprite>
    <description>Casts in plate, and may learn Storm.</description>
    <percent><item key="spell_failure">-75</item><item key="spell_power">10</item></percent>
  </vocation>
  <vocation id="reaver">
    <name>Reaver</name><sprite>art/skills/rampage.svg</sprite>
    <description>May learn Rampage.</description>
    <flat><item key="critical">5</item></flat><percent><item key="damage">10</item></percent>
  </vocation>
  <vocation id="warlord">
    <name>Warlord</name><sprite>art/skills/leadership.svg</sprite>
    <description>Leads from the front, or near it.</description>
    <percent><item key="troop_attack">10</item><item key="troop_health">10</item></percent>
  </vocation>
</objects>
