<delver amend="yes">
  <attributes>
    <caption>
      <name>Caption</name><class>figured</class>
      <get>
        const ap = rpg_get($object, 'ap');
        return [
          `${rpg_get($object, 'health')} health`,
          ap === 0 ? 'done' : `${ap} to spend`,
          rpg_get($object, 'idle') && 'idle',
          ...rpg_get($object, 'effects').map((effect) => rpg_get(effect, 'name')),
          rpg_get($object, 'has_ember') && 'carrying the Ember',
        ].filter(Boolean).join(', ');
      </get>
    </caption>
    <progress><name>Experience</name><class>figured</class><max>next_level</max><get>return rpg_get($object, 'experience');</get></progress>

    <camp_panels>
      <name>Panels in camp</name><class>figured</class>
      <get>
        const camp = rpg_object('camp'), victors = rpg_get(camp, 'victors');
        return [
          { title: rpg_get(camp, 'name'), text: rpg_get(camp, 'description'), sprite: rpg_get(camp, 'picture'), objects: rpg_find('winch') },
          victors.length > 0 && { title: 'They brought the Ember home', text: victors.join(', ') },
          { title: 'The pedlar', objects: rpg_get(camp, 'offers') },
        ];
      </get>
    </camp_panels>

    <floor_panels>
      <name>Panels on a floor</name><class>figured</class>
      <get>
        const floor = rpg_get($object, 'floor'), foes = rpg_get($object, 'foes'), deadline = rpg_get(floor, 'deadline');
        const others = rpg_get(floor, 'party').filter((delver) => delver !== $object);
        const awaited = () => rpg_get(floor, 'awaited').map((delver) => (delver === $object ? 'you' : rpg_get(delver, 'name')));
        // Everyone's page is drawn again at each step, so the lists are kept short. The map shows the rest.
        return [
          {
            title: `Floor ${rpg_get(floor, 'depth')}: ${rpg_get(floor, 'name')}`,
            until: deadline || undefined,
            grid: rpg_get($object, 'eyes'),
            music: rpg_get(floor, 'music'),
            objects: [$object, ...foes.slice(0, 6)],
          },
          others.length > 0 && {
            title: `Round ${rpg_get(floor, 'round')}`,
            area: 'side',
            text: deadline ? `Waiting for ${awaited().join(', ')}.` : 'Move in any order.',
            stats: [{ object: floor, attribute: 'party_ap' }],
            objects: others.slice(0, 6),
          },
        ];
      </get>
    </floor_panels>

    <view>
      <name>Page</name><class>figured</class>
      <get>
        const isBelow = rpg_get($object, 'floor') !== 0, worn = rpg_get($object, 'worn');
        // One of each kind stands for the rest, and its caption counts them.
        const pack = new Map(rpg_get($object, 'contents').filter((item) => !worn.includes(item)).map((item) => [rpg_type(item), item]));
        return [
          ...rpg_get($object, isBelow ? 'floor_panels' : 'camp_panels'),
          {
            title: rpg_get($object, 'name'),
            area: 'side',
            text: worn.map((gear) => rpg_get(gear, 'name')).join(', '),
            stats: ['health', isBelow && 'ap', 'progress', 'level', 'attack', 'armour', 'gold', rpg_get($object, 'wins') > 0 && 'wins'],
          },
          pack.size > 0 && { title: 'Pack', area: 'side', objects: [...pack.values()] },
        ];
      </get>
    </view>
  </attributes>
</delver>
