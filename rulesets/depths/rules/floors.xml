<floor>
  <name>Floor</name>
  <shortdesc>One level of the dungeon, shared by everyone who is on it.</shortdesc>
  <parents><parent>place</parent></parents>
  <attributes>
    <map><name>Map</name><shortdesc>As it is now. It is replaced when the floor is dug again.</shortdesc><class>stonework</class></map>
    <depth><name>Depth</name><class>number</class><default>1</default><min>1</min></depth>
    <description><name>Told on arrival</name><class>text</class></description>
    <ambient><name>Light</name><shortdesc>The colour of the gloom beyond the lanterns.</shortdesc><class>text</class><shared>#556</shared></ambient>
    <music><name>Music</name><class>sound</class><shared>sounds/drone.wav</shared></music>
    <layout><name>Layout</name><class>choice</class><options><item>rooms</item><item>caves</item><item>drawn</item></options></layout>
    <drawing><name>Drawing</name><shortdesc>The map of a drawn floor, with ^ for its rope and K for its throne.</shortdesc><class>stonework</class></drawing>
    <masonry><name>Masonry</name><shortdesc>Three glyphs: wall, ground and lamp.</shortdesc><class>text</class><shared>#.i</shared><min>3</min><max>3</max></masonry>
    <dwellers><name>Dwellers</name><shortdesc>The table that its monsters are drawn from. Its draws are how many.</shortdesc><class>object</class><of>loot_table</of></dwellers>
    <treasure><name>In each chest</name><class>object</class><of>loot_table</of></treasure>
    <chests><name>Chests</name><class>number</class><shared>3</shared><min>0</min></chests>
    <keeper><name>Keeper of the Ember</name><class>type</class><of>monster</of></keeper>
    <shifts_after><name>Shifts after</name><shortdesc>Seconds that it must lie empty to be dug afresh.</shortdesc><class>number</class><shared>3600</shared><min>0</min></shifts_after>
    <party><name>Party</name><shortdesc>Follows each delver's location.</shortdesc><class>array</class><of>delver</of></party>
    <empty_since><name>Empty since</name><shortdesc>0 while anyone is here.</shortdesc><class>number</class></empty_since>

    <below><name>Floor below</name><class>figured</class><get>return rpg_find('floor', { depth: rpg_get($object, 'depth') + 1 })[0] ?? 0;</get></below>
    <monsters><name>Monsters</name><class>figured</class><get>return only('monster', rpg_get($object, 'contents'));</get></monsters>
    <landmark>
      <name>Cell with a glyph</name><class>figured</class><args>$glyph</args>
      <get>
        const rows = rpg_rows($object), y = rows.findIndex((row) => row.includes($glyph));
        return y < 0 ? null : { x: rows[y].indexOf($glyph), y };
      </get>
    </landmark>
  </attributes>
  <methods>
    <admit>
      <shortdesc>Readies the floor for a delver, so that those who came before have spoilt nothing.</shortdesc>
      <args>$delver</args>
      <script>
        const since = rpg_get($object, 'empty_since');
        if (!rpg_get($object, 'map') || (since && rpg_now() - since >= rpg_get($object, 'shifts_after'))) rpg_call($object, 'dig');
        rpg_set($object, 'empty_since', 0);

        const [known] = rpg_find('chart', { owner: $delver, floor: $object });
        const start = known && rpg_get($delver, 'resumes_on') ? cell_of($delver) : rpg_get($object, 'landmark', '^');
        // Off the map for a moment, so as not to be in their own way.
        put_at($delver, { x: -1, y: -1 });
        put_at($delver, free_cell($object, start) ?? start);
        rpg_set($delver, 'chart', known ?? rpg_create('chart', { owner: $delver, floor: $object }));
        rpg_call(rpg_get($delver, 'chart'), 'load');
        if (!rpg_get($delver, 'has_ember')) rpg_call($object, 'raise_keeper');
        if (!known) {
          rpg_call($object, 'restock');
          rpg_set_message(rpg_get($object, 'description'), $delver);
        }
        rpg_remember(rpg_get($delver, 'eyes'));
      </script>
    </admit>

    <dig>
      <shortdesc>Makes a new map, with its rope, stairs, lamps and chests.</shortdesc>
      <script>
        const old = [...rpg_get($object, 'contents'), ...rpg_find('chart', { floor: $object })];
        for (const thing of old) if (!rpg_is_a(thing, 'delver')) rpg_destroy(thing);

        const kind = rpg_get($object, 'layout'), [wall, floor, lamp] = rpg_get($object, 'masonry');
        const isDrawn = kind === 'drawn';
        rpg_set($object, 'map', isDrawn ? rpg_get($object, 'drawing') : rpg_generate({ kind, width: 42, height: 26, wall, floor, door: '+' }).rows);
        const land = survey($object, '+');
        const groundFrom = (spot) => [...land.spread([spot]).steps.keys()].filter((other) => land.glyphs[other] === floor);
        // From the rope, which is at one far end, to the other.
        const ground = groundFrom(groundFrom(land.glyphs.indexOf(floor)).at(-1));
        const [rope, stairs] = [ground.shift(), ground.pop()].map(land.cellAt);
        const anywhere = () => land.cellAt(ground.splice(rpg_random(0, ground.length - 1), 1)[0]);
        if (!isDrawn) {
          rpg_set_tile($object, rope, '^');
          if (rpg_get($object, 'below')) rpg_set_tile($object, stairs, '>');
          for (let lamps = 0; lamps < 10; lamps++) rpg_set_tile($object, anywhere(), lamp);
        }
        for (let chests = rpg_get($object, 'chests'); chests > 0; chests--) rpg_create('chest', { ...anywhere(), location: $object });
      </script>
    </dig>

    <restock>
      <shortdesc>Brings the monsters up to their number, well away from the party.</shortdesc>
      <script>
        const land = survey($object, '+'), monsters = rpg_get($object, 'monsters'), taken = new Set(monsters.map(land.spotOf));
        const lairs = [...land.spread(rpg_get($object, 'party').map(land.spotOf)).steps]
          .filter(([spot, steps]) => steps > 10 && land.glyphs[spot] !== '+' && !taken.has(spot));
        for (const type of roll_loot(rpg_get($object, 'dwellers')).types.slice(monsters.length).slice(0, lairs.length)) {
          const [[spot]] = lairs.splice(rpg_random(0, lairs.length - 1), 1);
          rpg_create(type, { ...land.cellAt(spot), location: $object });
        }
      </script>
    </restock>

    <raise_keeper>
      <script>
        const keeper = rpg_get($object, 'keeper');
        if (!keeper || only(keeper, rpg_get($object, 'contents')).length > 0) return;
        const cell = free_cell($object, rpg_get($object, 'landmark', 'K') ?? rpg_get($object, 'landmark', '^'));
        if (cell) rpg_create(keeper, { ...cell, location: $object });
      </script>
    </raise_keeper>
  </methods>
</floor>

<chart>
  <name>Chart</name>
  <shortdesc>What one delver remembers of one floor. They find their way by it, so a path gives nothing away.</shortdesc>
  <attributes>
    <owner><name>Owner</name><class>object</class><of>delver</of></owner>
    <floor><name>Floor</name><class>object</class><of>floor</of></floor>
    <map><name>Remembered</name><class>stonework</class></map>
    <contents><name>In the way</name><class>figured</class><get>return rpg_get(rpg_get($object, 'owner'), 'foes') ?? [];</get></contents>
  </attributes>
</chart>
