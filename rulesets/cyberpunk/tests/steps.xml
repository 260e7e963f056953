<!-- What the tests share. -->
<functions>
  <!-- A runner on the long road through the market, with only these in hand and nobody else about. -->
  <on_the_range>
    <args>$gear</args>
    <script>
      const ann = join('Ann'), market = rpg_object('market');
      for (const bystander of rpg_find('npc', { location: market })) rpg_destroy(bystander);
      for (const item of rpg_get(ann, 'worn')) rpg_destroy(item);
      for (const type of $gear) equip(ann, rpg_create(type, { location: ann }));
      put_at(ann, market, { x: 14, y: 16 });
      return ann;
    </script>
  </on_the_range>

  <downrange>
    <args>$type, $x, $values</args>
    <script>return rpg_create($type, { x: $x, y: 16, location: rpg_object('market'), ...$values });</script>
  </downrange>

  <!-- The wound and the end of its turn, in one transaction as in play. -->
  <take_a_bullet>
    <args>$who, $part</args>
    <script>wound($who, $who, rpg_object($part), 999); spend($who, 1);</script>
  </take_a_bullet>

  <!-- The share of so many hits that each part takes, by name. -->
  <tally_hits>
    <args>$who, $start, $hits</args>
    <script>
      const shares = {};
      for (let hit = 0; hit < $hits; hit++) {
        const name = rpg_get(hit_location($who, rpg_object($start)), 'name');
        shares[name] = (shares[name] ?? 0) + 1 / $hits;
      }
      return shares;
    </script>
  </tally_hits>

  <assert_hits>
    <args>$who, $start, $expected</args>
    <script>
      const hits = 3000, shares = tally_hits($who, $start, hits);
      assert_equal(Object.keys(shares).sort(), Object.keys($expected).sort());
      for (const [name, share] of Object.entries($expected)) {
        assert(Math.abs(shares[name] - share) < 4 * Math.sqrt(share * (1 - share) / hits), `${name}: ${shares[name]}, not ${share}`);
      }
    </script>
  </assert_hits>
</functions>

<tests>
  <invariant>
    return rpg_find('runner').every((runner) => !rpg_get(runner, 'down') && !rpg_tile(rpg_get(runner, 'location'), runner).solid)
      || 'a runner is dead, or in a wall';
  </invariant>
  <invariant>
    return rpg_find('runner').every((runner) => rpg_get(runner, 'worn').every((gear) => rpg_get(gear, 'location') === runner))
      || 'a runner wears what they do not have';
  </invariant>
</tests>
