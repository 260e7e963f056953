<tests>
  <!-- A plain way to play: fight what shows, drink when low, wear the best, and take the stairs once a floor is known. -->
  <the_ember_is_won_by_clicks_alone>
    <script>
      const ann = join('Ann');
      const BEST_FIRST = [['runeblade', 'war axe', 'sword'], ['mail shirt', 'jerkin']];

      for (let clicks = 0; rpg_get(ann, 'wins') === 0; clicks++) {
        assert(clicks < 3000, 'she should have won by now');
        const offered = links(ann), has = (title) => offered.includes(title) && title;
        const { isLow, isCamping, carriesEmber, better } = take_stock(ann, BEST_FIRST);
        if (isCamping) {
          go_shopping(ann);
          click(ann, offered.findLast((title) => title.startsWith('down to')));
          continue;
        }
        click(ann,
          (isLow && has('drink healing draught'))
          || has(`equip ${better}`)
          || (carriesEmber && has('climb to the camp'))
          || offered.find((title) => title.startsWith('attack'))
          || has('take the stairs')
          || 'explore');
      }
      assert(messages(ann).at(-1).includes('You have won'));
      assert_equal(page(ann).panels[1].text, 'Ann');
    </script>
  </the_ember_is_won_by_clicks_alone>
</tests>

<functions>
  <take_stock>
    <args>$delver, $rankings</args>
    <script>
      const namesOf = (attribute) => rpg_get($delver, attribute).map((item) => rpg_get(item, 'name'));
      const best = $rankings.map((names) => names.find((name) => namesOf('contents').includes(name)));
      return {
        isLow: rpg_get($delver, 'health') < 0.4 * rpg_get($delver, 'max_health'),
        isCamping: !rpg_get($delver, 'floor'),
        carriesEmber: rpg_get($delver, 'has_ember'),
        better: best.find((name) => name && !namesOf('worn').includes(name)) ?? '',
      };
    </script>
  </take_stock>

  <go_shopping>
    <args>$delver</args>
    <script>
      for (const ware of ['mail_shirt', 'war_axe', 'jerkin', ...Array(6).fill('healing_draught')]) {
        const owns = ware !== 'healing_draught' && rpg_find(ware, { location: $delver }).length > 0;
        if (owns || !rpg_get($delver, 'has_room') || rpg_get($delver, 'gold') < rpg_type_get(ware, 'price')) continue;
        click($delver, rpg_object(`${ware}_offer`), 'buy');
      }
    </script>
  </go_shopping>
</functions>
