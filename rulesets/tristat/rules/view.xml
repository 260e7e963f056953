<hero amend="yes">
  <attributes>
    <view>
      <name>Page</name><class>figured</class>
      <get>
        if (!rpg_get($object, 'begun')) return roller_panels($object);
        const foe = rpg_get($object, 'foe'), place = rpg_get($object, 'location') || rpg_object('town');
        const sheet = {
          title: rpg_get($object, 'name'),
          area: 'side',
          objects: [$object],
          stats: [...with_icons($object, ['health', 'energy', 'experience']), ...combat_stats($object), ...with_icons($object, ['gold', 'points'])],
        };
        const quests = listing('Your quests', rpg_get($object, 'errands'), { area: 'side' });
        return [...(foe ? battle_panels($object, foe) : place_panels($object, place)), sheet, quests];
      </get>
    </view>
  </attributes>
</hero>

<functions>
  <with_icons>
    <args>$who, $attributes</args>
    <script>return $attributes.map((attribute) => ({ object: $who, attribute, sprite: `art/icons/${attribute}.svg` }));</script>
  </with_icons>

  <combat_stats>
    <args>$who</args>
    <script>return with_icons($who, ['body', 'mind', 'soul', 'attack', 'defense', 'agility', 'level']);</script>
  </combat_stats>

  <!-- A panel of objects, or nothing if there are none. -->
  <listing>
    <args>$title, $objects, $more</args>
    <script>return $objects.length > 0 && { title: $title, objects: $objects, ...$more };</script>
  </listing>

  <roller_panels>
    <args>$hero</args>
    <script>
      return [
        {
          title: rpg_get($hero, 'name'),
          sprite: rpg_get($hero, 'sprite'),
          backdrop: 'art/scenes/town.svg',
          text: 'A dragon has woken under the mountain, and the town needs a hero. Roll yours.',
          stats: [...with_icons($hero, ['health', 'energy']), ...combat_stats($hero)],
          objects: [$hero],
        },
        {
          title: 'How to play',
          area: 'side',
          text: [
            'Body, mind and soul decide everything else. Foes in the wilderness are made to your measure, so no roll is a bad one.',
            'Fight, rest, and fight again. Victories bring gold for gear, and points to raise your stats.',
            'At level 10 the Guild will ask you to face the dragon.',
          ].join('\n\n'),
        },
      ];
    </script>
  </roller_panels>

  <battle_panels>
    <args>$hero, $foe</args>
    <script>
      // One card for each kind of supply, however many are carried.
      const supplies = new Map(rpg_find('supply', { owner: $hero }).map((supply) => [rpg_get(supply, 'name'), supply]));
      return [
        {
          title: rpg_get($foe, 'name'),
          sprite: rpg_get($foe, 'sprite'),
          backdrop: 'art/scenes/wilderness.svg',
          text: rpg_get($foe, 'description'),
          stats: [...with_icons($foe, ['health']), ...combat_stats($foe)],
          objects: [$foe],
        },
        {
          title: 'Your moves',
          stats: with_icons($hero, ['health', 'energy']),
          objects: [...up_to_level('skill', rpg_get($hero, 'level'), {}), ...supplies.values()],
          actions: ['cast', 'use'],
        },
        // Last, so that no link moves as statuses come and go.
        listing('Statuses', [...rpg_get($hero, 'effects'), ...rpg_get($foe, 'effects')], {}),
      ];
    </script>
  </battle_panels>

  <place_panels>
    <args>$hero, $place</args>
    <script>
      return [
        {
          title: rpg_get($place, 'name'),
          sprite: rpg_get($place, 'scene'),
          text: rpg_get($hero, 'report') || rpg_get($place, 'description'),
          objects: [$place],
          actions: rpg_get($place, 'own_links'),
        },
        ...rpg_get($place, 'panels', $hero),
        listing('Tasks', rpg_find('place', { is_task: true }), { stats: ['health', 'gold'], actions: ['explore', 'rest', 'visit'] }),
      ];
    </script>
  </place_panels>
</functions>
