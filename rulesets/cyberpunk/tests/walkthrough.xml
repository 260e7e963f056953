<functions>
  <!-- Walks to a stall, if need be, and buys. Gives the new item. -->
  <shop_for>
    <args>$who, $type</args>
    <script>
      const [offer] = rpg_find('offer', { sells: $type }), stall = rpg_get(offer, 'shop');
      while (rpg_get($who, 'counter') !== stall) click($who, stall, 'use');
      click($who, offer, 'buy');
      return rpg_get($who, 'contents').findLast((item) => rpg_type(item) === $type);
    </script>
  </shop_for>

  <!-- Follows one link until it is done, fighting whatever is in the way. -->
  <press_on>
    <args>$who, $title, $done</args>
    <script>
      for (let clicks = 0; !$done(); clicks++) {
        assert(clicks < 1500, `stuck at ${JSON.stringify(cell_of($who))}`);
        const offered = links($who), shot = offered.find((title) => /^shoot [2-9]\d%/.test(title));
        const kit = rpg_get($who, 'health') < 45 && (stack_of($who, 'trauma_kit') || stack_of($who, 'medkit'));
        if (kit) click($who, kit, 'use');
        else if (shot) click($who, shot);
        else if (offered.includes('reload')) click($who, 'reload');
        else click($who, held($who, 'gun').length === 0 && offered.includes('left hand') ? 'left hand' : $title);
      }
    </script>
  </press_on>
</functions>

<tests>
  <a_runner_erases_their_debt_by_clicks_alone>
    <script>
      const ann = join('Ann');
      const wishes = [
        ['kevlar_vest', 'bike_helmet'],
        ['machine_pistol', 'leg_guards', 'gauntlets'],
        ['assault_rifle', 'steel_boots'],
        ['combat_plate', 'tactical_helmet', 'dermal_mesh'],
      ];
      const affords = (type) => rpg_type_get(type, 'price') <= rpg_get(ann, 'gold');
      const put_on = (gear) => click(ann, gear, 'equip', { slot: rpg_get(gear, 'fits_slots')[0] });
      const stock_up = (type, count) => {
        while (rpg_get(stack_of(ann, type), 'quantity') < count && affords(type)) shop_for(ann, type);
      };
      const work = () => {
        const before = [rpg_get(ann, 'job'), rpg_get(ann, 'flatlines')];
        press_on(ann, 'to the job', () => rpg_get(ann, 'job') !== before[0] || rpg_get(ann, 'flatlines') > before[1]);
      };

      work();
      const wanted = [];
      for (let trip = 0; rpg_get(ann, 'debts_erased') === 0; trip++) {
        assert(trip < 20, 'too many flatlines');
        press_on(ann, 'to the clinic', () => rpg_get(ann, 'counter') === rpg_object('home_clinic'));
        for (const part of ['right arm', 'left arm', 'right leg', 'left leg', 'eyes']) {
          const maimed = subtree(part_named(ann, part)).some((below) => rpg_get(ann, 'lost').includes(below));
          if (maimed) click(ann, shop_for(ann, `salvaged_${part.split(' ').at(-1)}`), 'equip', { slot: `${part} implant` });
        }
        wanted.push(...(wishes.shift() ?? []));
        while (wanted.length > 0 && affords(wanted[0])) put_on(shop_for(ann, wanted.shift()));
        const gun = rpg_get(ann, 'contents').findLast((item) => rpg_is_a(item, 'gun'));
        if (!rpg_get(gun, 'worn_by')) put_on(gun);
        stock_up(rpg_get(gun, 'ammo'), 70 * rpg_get(gun, 'fire_rate'));
        stock_up('medkit', 8);
        work();
      }
      assert(messages(ann).at(-1).includes('You are free.'));
    </script>
  </a_runner_erases_their_debt_by_clicks_alone>
</tests>
