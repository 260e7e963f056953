<!-- A sensible player, who changes the world by clicks alone. -->
<functions>
  <!-- Clicks the first link whose title matches, and says whether there was one. -->
  <click_if_offered>
    <args>$hero, $pattern</args>
    <script>
      const title = links($hero).find((offered) => $pattern.test(offered));
      if (title) click($hero, title);
      return title !== undefined;
    </script>
  </click_if_offered>

  <spend_points>
    <args>$hero</args>
    <script>
      for (;;) {
        const [lowest] = stat_names().sort((a, b) => rpg_get($hero, a) - rpg_get($hero, b));
        if (!rpg_get($hero, 'raisable').includes(lowest)) return;
        click($hero, `raise ${lowest}`);
      }
    </script>
  </spend_points>

  <!-- Sells what is spare, and buys what is dearer than the gear now in its slot. -->
  <go_shopping>
    <args>$hero</args>
    <script>
      click($hero, 'open Shop');
      const betters = (gear) => rpg_get(gear, 'price') > rpg_get(rpg_get($hero, 'equipped')[rpg_get(gear, 'slot')] ?? 0, 'price');
      for (const gear of rpg_find('gear', { owner: $hero })) if (betters(gear)) click($hero, gear, 'wear');
      while (click_if_offered($hero, /^sell/));
      for (const { id } of page($hero).panels.find(({ title }) => title === 'Gear').objects.toReversed()) {
        if (rpg_get(id, 'asking') + 20 < rpg_get($hero, 'gold') && betters(rpg_get(id, 'sample'))) click($hero, id, 'buy');
      }
    </script>
  </go_shopping>

  <sleep_somewhere>
    <args>$hero</args>
    <script>
      const health = rpg_get($hero, 'health'), most = rpg_get($hero, 'max_health'), price = rpg_get($hero, 'level');
      if (health < most && rpg_get($hero, 'gold') >= price) click($hero, `rest for ${price} gold`);
      else if (2 * health < most) click($hero, 'rest for free');
    </script>
  </sleep_somewhere>
</functions>

<tests>
  <a_hero_finishes_every_quest_and_slays_the_dragon>
    <script>
      const ann = join('Ann');
      click(ann, 'roll again');
      click(ann, 'keep these stats');
      let fights = 0;
      for (; rpg_get(ann, 'finished').length < rpg_find('quest').length; fights++) {
        if (fights % 8 === 0) {
          go_shopping(ann);
          click(ann, 'open Guild');
          while (click_if_offered(ann, /^accept/));
        }
        sleep_somewhere(ann);
        // Every other fight is an easier one, to pay for the inn.
        if (fights % 2 === 0 || !click_if_offered(ann, /^track/)) click(ann, 'find a fight');
        if (rpg_get(ann, 'foe')) click(ann, 'fight to the end');
        spend_points(ann);
      }
      print(`${fights} fights, to level ${rpg_get(ann, 'level')}`);
      assert(rpg_get(ann, 'finished').includes(rpg_object('dragon_quest')));
      assert(messages(ann).some((text) => text.includes('You have won!')));
    </script>
  </a_hero_finishes_every_quest_and_slays_the_dragon>
</tests>
