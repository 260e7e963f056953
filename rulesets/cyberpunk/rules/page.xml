<runner amend="yes">
  <attributes>
    <injuries>
      <class>figured</class>
      <get>
        const wounds = rpg_get($object, 'wounds'), lost = rpg_get($object, 'lost');
        if (Object.keys(wounds).length + lost.length === 0) return '';
        return listed(subtree(rpg_get($object, 'body')).map((part) => {
          const name = rpg_get(part, 'name');
          if (lost.includes(part)) return `no ${name}`;
          return wounds[name] && `${name} ${full_health($object, part) - wounds[name]}/${full_health($object, part)}`;
        }));
      </get>
    </injuries>
    <caption><class>figured</class><get>return `aiming at the ${rpg_get($object, 'aims_at')}`;</get></caption>
    <view>
      <class>figured</class>
      <get>
        const eyes = rpg_get($object, 'eyes'), here = cell_of($object), counter = rpg_get($object, 'counter');
        const seen = rpg_seen(eyes).filter((thing) => !rpg_is_a(thing, 'civilian') && !rpg_is_a(thing, 'runner') && !rpg_is_a(thing, 'stall'));
        const byDistance = seen.map((thing) => [thing, steps(here, cell_of(thing))]).sort((a, b) => a[1] - b[1]).map(([thing]) => thing);
        // The map shows everything. Only the nearest get links, to keep the page short and quick.
        const enemies = byDistance.filter((thing) => rpg_is_a(thing, 'enemy')).slice(0, 3);
        const others = byDistance.filter((thing) => !rpg_is_a(thing, 'enemy')).slice(0, 6 - enemies.length);
        const stalls = rpg_find('stall', { location: eyes.map });
        const pack = rpg_get($object, 'contents').filter((item) => rpg_get(item, 'loose'));
        return [
          {
            title: rpg_get(eyes.map, 'name'), grid: eyes, music: rpg_get(eyes.map, 'music'),
            objects: [$object, ...enemies, ...others],
            actions: ['walk', 'fire', 'reload', 'wait', 'work', 'retreat', 'shoot', 'charge', 'use', 'take'],
          },
          counter && { title: rpg_get(counter, 'name'), text: rpg_get(counter, 'description'), objects: rpg_get(counter, 'offers') },
          stalls.length > 0 && { title: 'Traders', objects: stalls },
          { title: 'Job', area: 'side', text: rpg_get(rpg_get($object, 'job'), 'briefing') },
          {
            title: 'Body', area: 'side', text: rpg_get($object, 'injuries'),
            stats: ['health', 'pain', 'speed', 'aim', 'gold', rpg_get($object, 'debts_erased') > 0 && 'debts_erased'],
            objects: [$object, ...rpg_get($object, 'effects')], actions: ['aim'],
          },
          { title: 'Equipped', area: 'side', objects: rpg_get($object, 'worn') },
          pack.length > 0 && { title: 'Pack', area: 'side', objects: pack },
        ];
      </get>
    </view>
  </attributes>
</runner>

<effect amend="yes">
  <attributes>
    <caption><class>figured</class><get>return `${rpg_get($object, 'turns_left')} turns`;</get></caption>
  </attributes>
</effect>
