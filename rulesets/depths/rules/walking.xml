<delver amend="yes">
  <attributes>
    <stride><name>Most steps in one click</name><class>number</class><shared>24</shared><min>1</min></stride>
    <underfoot>
      <name>Glyph underfoot</name><class>figured</class>
      <get>return rpg_get($object, 'floor') ? rpg_tile(rpg_get($object, 'floor'), $object).glyph : '';</get>
    </underfoot>
    <next_goal>
      <name>Where to explore</name>
      <shortdesc>The nearest loot or edge of the chart, and when there is none, the stairs. With the Ember, the rope.</shortdesc>
      <class>figured</class>
      <get>
        const floor = rpg_get($object, 'floor');
        if (rpg_get($object, 'has_ember')) return rpg_get(floor, 'landmark', '^');
        const land = survey(rpg_get($object, 'chart'), '+'), here = land.spotOf($object);
        const loot = rpg_get($object, 'in_sight', 'pickup').filter((thing) => rpg_get(thing, 'tempts', $object)).map(land.spotOf);
        const isEdge = (spot) => land.offsets.some((by) => land.glyphs[spot + by] === ' ');
        const nearest = (wanted) => land.spread([here], { wanted: (spot) => spot !== here && wanted(spot) }).found;
        return (loot.length > 0 && nearest((spot) => loot.includes(spot))) || nearest(isEdge) || rpg_get(floor, 'landmark', '>');
      </get>
    </next_goal>
  </attributes>
  <methods>
    <step_to>
      <args>$cell</args>
      <script>
        const floor = rpg_get($object, 'floor');
        if (rpg_tile(floor, $cell).glyph === '+') rpg_set_tile(floor, $cell, "'");
        put_at($object, $cell);
        rpg_remember(rpg_get($object, 'eyes'));
        for (const thing of only('pickup', rpg_at(floor, $cell))) rpg_call(thing, 'found_by', $object);
        rpg_call($object, 'spend', 1);
      </script>
    </step_to>
    <go_down_to>
      <args>$floor</args>
      <script>
        const depth = rpg_get($floor, 'depth');
        if (depth > rpg_get($object, 'deepest')) {
          rpg_set($object, 'deepest', depth);
          rpg_call($object, 'heal', 50);
        }
        tell_party($floor, `${rpg_get($object, 'name')} joins the party.`);
        rpg_set_message({ sound: 'sounds/stairs.wav' }, $object);
        rpg_set($object, 'idle', false);
        rpg_set($object, 'location', $floor);
      </script>
    </go_down_to>
  </methods>
  <actions>
    <walk>
      <name>Walk</name><link_title>walk</link_title>
      <shortdesc>Go to any cell that you know, or attack the monster on it.</shortdesc>
      <allow>return $object === $player && rpg_get($object, 'floor');</allow>
      <inputs><to><name>To</name><class>cell</class><min>1</min></to></inputs>
      <action>
        const [foe] = only('monster', rpg_at(rpg_get($object, 'floor'), $to));
        if (foe && rpg_get($object, 'foes').includes(foe)) engage($object, foe);
        else walk($object, $to, () => false);
      </action>
    </walk>
    <explore>
      <name>Explore</name><link_title>explore</link_title><hotkey>x</hotkey>
      <shortdesc>Walk on until a monster shows. When the floor is all known, go to the stairs.</shortdesc>
      <allow>return $object === $player && rpg_get($object, 'ap') > 0;</allow>
      <action>
        let steps = 0;
        const isTired = () => ++steps >= rpg_get($object, 'stride');
        for (let goesOn = true; goesOn; ) {
          const goal = rpg_get($object, 'next_goal'), { x, y } = cell_of($object);
          if (!goal || (goal.x === x && goal.y === y)) return steps === 0 && rpg_refuse('There is nowhere left to explore.');
          goesOn = walk($object, goal, isTired);
        }
      </action>
    </explore>
    <descend>
      <name>Descend</name><link_title>take the stairs</link_title><hotkey>></hotkey>
      <allow>
        return $object === $player && rpg_get($object, 'underfoot') === '>' && rpg_get($object, 'ap') > 0
          && rpg_get(rpg_get($object, 'floor'), 'below');
      </allow>
      <action>rpg_call($object, 'go_down_to', rpg_get(rpg_get($object, 'floor'), 'below'));</action>
    </descend>
    <climb>
      <name>Climb</name><link_title>climb to the camp</link_title><hotkey>&lt;</hotkey>
      <allow>return $object === $player && rpg_get($object, 'underfoot') === '^' && rpg_get($object, 'ap') > 0;</allow>
      <action>rpg_call($object, 'make_camp');</action>
    </climb>
  </actions>
</delver>

<functions>
  <!--
    Walks from round to round while all is quiet. It stops for a new monster, for the end of a round in a fight, or when
    $enough says so after a step. Gives true if it arrived and none of those happened.
  -->
  <walk>
    <args>$delver, $goal, $enough</args>
    <script>
      const floor = rpg_get($delver, 'floor'), chart = rpg_get($delver, 'chart');
      const route = (avoid) => rpg_path(chart, $delver, $goal, { through: '+', avoid });
      const path = route(rpg_get($delver, 'sight')) ?? route(0), tile = rpg_tile(chart, $goal);
      if (!path || (tile.solid && tile.glyph !== '+')) rpg_refuse('You know of no way there.');

      const known = rpg_get($delver, 'foes'), stride = rpg_get($delver, 'stride');
      for (const [taken, cell] of path.slice(0, stride).entries()) {
        const [blocker] = only('monster', rpg_at(floor, cell)), round = rpg_get(floor, 'round');
        if (blocker) {
          if (taken === 0 && known.includes(blocker)) engage($delver, blocker);
          else rpg_call(blocker, 'reveal');
          return false;
        }
        rpg_call($delver, 'step_to', cell);
        if (rpg_get($delver, 'ap') === 0 || $enough()) return false;
        const foes = rpg_get($delver, 'foes');
        if (foes.some((foe) => !known.includes(foe) || rpg_get(floor, 'round') !== round)) return false;
      }
      return path.length <= stride && known.length === 0;
    </script>
  </walk>
</functions>
