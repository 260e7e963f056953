<tests>
  <a_lone_player_wins_the_crown_by_clicks_alone>
    <script>
      const ann = found('Ann', 'ember'), lair = rpg_get(ann, 'lair');
      const stayAway = (seconds) => { leave(ann); advance(seconds); join('Ann'); };
      const priceOf = (structure) => rpg_get(structure, 'price');
      const build = () => {
        click(ann, 'Lair');
        for (const structure of of_lair(ann, 'structures')) {
          while (rpg_get(structure, 'rank') < 5 && priceOf(structure) <= rpg_get(ann, 'gold')) click(ann, structure, 'build');
        }
      };
      const besiege = (key) => {
        while (of_lair(ann, 'supplies') < rpg_get(rpg_object(key), 'siege_cost')) {
          click(ann, 'Henchmen');
          if (links(ann).includes('gather')) click(ann, 'gather');
          stayAway(60);
        }
        stayAway(240);
        click(ann, 'War Room');
        click(ann, rpg_object(key), 'besiege');
        while (expedition_of(lair, 'siege')) stayAway(600);
      };
      const growTo = (level) => {
        for (build(); rpg_get(lair, 'level') < level; build()) stayAway(900);
      };

      for (const key of ['warren', 'mine']) click(ann, record(ann, key), 'build');
      growTo(2);
      besiege('mudwall');
      assert_equal(rpg_get(ann, 'fame'), 10);
      growTo(10);
      for (let tries = 0; tries < 5 && !rpg_get(ann, 'crowned'); tries++) {
        stayAway(3600);
        build();
        besiege('citadel');
      }
      assert(heard(ann, 'Avaloria is yours!'));
    </script>
  </a_lone_player_wins_the_crown_by_clicks_alone>
</tests>
