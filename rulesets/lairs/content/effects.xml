<dazed>
  <parents><parent>effect</parent></parents>
  <attributes>
    <name><shared>Dazed</shared></name>
    <turns><shared>2</shared></turns>
    <percent><shared><item key="damage">-50</item></shared></percent>
  </attributes>
</dazed>

<chilled>
  <parents><parent>effect</parent></parents>
  <attributes>
    <name><shared>Chilled</shared></name>
    <turns><shared>5</shared></turns><max_stacks><shared>3</shared></max_stacks>
    <percent><shared><item key="damage">-20</item></shared></percent>
  </attributes>
</chilled>

<stony>
  <parents><parent>effect</parent></parents>
  <attributes>
    <name><shared>Stony</shared></name>
    <turns><shared>5</shared></turns>
    <flat><shared><item key="armour">80</item></shared></flat>
  </attributes>
</stony>

<roused>
  <parents><parent>effect</parent></parents>
  <attributes>
    <name><shared>Roused</shared></name>
    <seconds><shared>600</shared></seconds><stacking><shared>extend</shared></stacking>
    <percent><shared><item key="damage">20</item><item key="troop_attack">20</item></shared></percent>
  </attributes>
</roused>

<poisoned>
  <parents><parent>effect</parent></parents>
  <attributes>
    <name><shared>Poisoned</shared></name>
    <turns><shared>4</shared></turns><max_stacks><shared>3</shared></max_stacks>
  </attributes>
  <methods>
    <each_turn>
      <script>
        const bearer = rpg_get($object, 'bearer');
        adjust(bearer, 'health', -Math.ceil(rpg_get(bearer, 'max_health') * 0.03 * rpg_get($object, 'stacks')));
      </script>
    </each_turn>
  </methods>
</poisoned>
