<tests>
  <a_lone_player_wins_the_crown_by_clicks_alone>
    <script>
      const ann = found('Ann', 'ember'), lair = rpg_get(ann, 'lair'), began = rpg_now();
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
          advance(60);
        }
        advance(240);
        click(ann, 'War Room');
        const start = rpg_now();
        click(ann, rpg_object(key), 'besiege');
        finish_siege(ann);
        print(key, `took ${(rpg_now() - start) / 60} minutes, ending at minute`, (rpg_now() - began) / 60, 'with fame', rpg_get(ann, 'fame'));
      };
      const growTo = (level) => {
        for (build(); rpg_get(lair, 'level') < level; build()) advance(300);
      };

      for (const key of ['warren', 'mine']) click(ann, record(ann, key), 'build');
      for (const [level, rival] of [[2, 'mudwall'], [5, 'gallows_keep'], [10, 'citadel']]) {
        growTo(level);
        besiege(rival);
      }
      for (let tries = 0; tries < 5 && !rpg_get(ann, 'crowned'); tries++) {
        advance(1200);
        build();
        besiege('citadel');
      }
      assert(heard(ann, 'Avaloria is yours!'));
    </script>
  </a_lone_player_wins_the_crown_by_clicks_alone>
</tests>
