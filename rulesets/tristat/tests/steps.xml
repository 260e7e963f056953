<!-- Steps that tests share. -->
<functions>
  <!-- A player past the roller, with 'stat' in each of body, mind and soul. -->
  <hero_with>
    <args>$name, $stat, $gold</args>
    <script>
      const hero = join($name);
      for (const stat of stat_names()) rpg_set(hero, stat, $stat);
      click(hero, 'keep these stats');
      rpg_call(hero, 'earn', $gold - rpg_get(hero, 'gold'));
      return hero;
    </script>
  </hero_with>

  <give>
    <args>$hero, $key</args>
    <script>
      const item = rpg_call(rpg_object($key), 'copy');
      rpg_call($hero, 'stow', item);
      return item;
    </script>
  </give>

  <search_for>
    <args>$hero, $words</args>
    <script>
      if (links($hero).includes('open Bestiary')) click($hero, 'open Bestiary');
      click($hero, 'search', { words: $words });
    </script>
  </search_for>

  <!-- Starts a fight with an enemy, by name, and gives the foe. -->
  <face>
    <args>$hero, $name</args>
    <script>
      search_for($hero, $name);
      click($hero, `hunt ${$name}`);
      return rpg_get($hero, 'foe');
    </script>
  </face>

  <buy>
    <args>$hero, $key</args>
    <script>click($hero, rpg_find('offer', { sample: rpg_object($key) })[0], 'buy');</script>
  </buy>
</functions>
