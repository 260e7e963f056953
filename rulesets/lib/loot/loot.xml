<findable>
  <name>Find</name>
  <shortdesc>An object that loot tables can list.</shortdesc>
  <attributes>
    <loot_weight><name>Weight in loot tables</name><class>number</class><shared>1</shared><min>0</min></loot_weight>
  </attributes>
</findable>

<loot_table>
  <name>Loot table</name>
  <shortdesc>What can be found, and how often.</shortdesc>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <drops>
      <name>Drops</name>
      <shortdesc>A weight for each type. One with twice the weight is found twice as often.</shortdesc>
      <class>map</class><of>number</of>
      <verify>
        const types = new Set(rpg_types());
        for (const [type, weight] of Object.entries($value)) {
          if (!types.has(type)) rpg_refuse(`There is no type "${type}" to drop.`);
          if (weight < 0) rpg_refuse(`The weight of "${type}" must be at least 0.`);
        }
        return true;
      </verify>
    </drops>
    <finds><name>Finds</name><shortdesc>Objects, each with its own weight, drawn along with the types.</shortdesc><class>array</class><of>findable</of></finds>
    <nothing><name>Weight of finding nothing</name><class>number</class><min>0</min></nothing>
    <draws><name>Draws</name><class>number</class><shared>1</shared><min>0</min><max>100</max></draws>
    <least_gold><name>Least gold</name><class>number</class><min>0</min></least_gold>
    <most_gold><name>Most gold</name><class>number</class><min>0</min></most_gold>
    <also><name>Also roll</name><shortdesc>Further tables. Each counts once, however it is reached.</shortdesc><class>array</class><of>loot_table</of></also>
  </attributes>
</loot_table>

<functions>
  <!-- Gives { gold, types, objects } and makes nothing: where finds go is the game's business. Table 0 is empty. -->
  <roll_loot>
    <args>$table</args>
    <script>
      const loot = { gold: 0, types: [], objects: [] }, tables = new Set($table ? [$table] : []);
      for (const table of tables) {
        for (const next of rpg_get(table, 'also')) tables.add(next);
        const least = rpg_get(table, 'least_gold');
        loot.gold += rpg_random(least, Math.max(least, rpg_get(table, 'most_gold')));
        const odds = [
          ...Object.entries(rpg_get(table, 'drops')),
          ...rpg_get(table, 'finds').map((find) => [find, rpg_get(find, 'loot_weight')]),
          [0, rpg_get(table, 'nothing')],
        ].filter(([, weight]) => weight > 0);
        for (let draw = 0; odds.length > 0 && draw < rpg_get(table, 'draws'); draw++) {
          const found = rpg_pick(odds.map(([what]) => what), odds.map(([, weight]) => weight));
          if (found) loot[typeof found === 'string' ? 'types' : 'objects'].push(found);
        }
      }
      return loot;
    </script>
  </roll_loot>
</functions>
