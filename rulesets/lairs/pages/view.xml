<place>
  <name>Place</name>
  <shortdesc>One page of the game.</shortdesc>
  <parents><parent>named</parent></parents>
  <attributes>
    <listed><name>In the menu</name><class>boolean</class><shared>true</shared></listed>
    <panels><shortdesc>What a lord sees here, under the picture.</shortdesc><class>figured</class><args>$who</args><get>return [];</get></panels>
  </attributes>
  <actions>
    <go>
      <link_title>!place</link_title>
      <allow>return rpg_get($player, 'lair') !== 0;</allow>
      <inputs>
        <place>
          <name>Place</name><class>object</class><of>place</of>
          <choices>return rpg_find('place', { listed: true }).map((value) => ({ value, title: name_of(value) }));</choices>
        </place>
      </inputs>
      <action>open_records($player); rpg_set($player, 'location', $place);</action>
    </go>
  </actions>
</place>

<lord amend="yes">
  <attributes>
    <advice>
      <class>figured</class>
      <get>
        const lair = rpg_get($object, 'lair');
        if (rpg_get($object, 'crowned')) return 'You wear the crown of Avaloria. Now keep your name at the top of the roll of fame.';
        if (rpg_get(lair, 'invested') === 0) return 'Build a Goblin Warren for henchmen, and a Gold Mine to pay for more.';
        if (rpg_get($object, 'level') === 1 && rpg_get(lair, 'level') === 1) return 'Hunt in the Wilds while your henchmen arrive, and put the gold into your lair.';
        if (rpg_get($object, 'fame') === 0) return 'Go to the War Room and besiege Mudwall Camp. Six goblins should do it.';
        return 'Grow your lair and your army, then breach the Hollow Citadel and take the crown.';
      </get>
    </advice>
    <view>
      <class>figured</class>
      <get>
        const place = rpg_get($object, 'location'), lair = rpg_get($object, 'lair'), besieger = rpg_get(lair, 'besieger');
        const scene = { title: name_of(place), sprite: rpg_get(place, 'sprite'), text: rpg_get(place, 'description'), objects: [place] };
        if (!lair) return [scene, ...rpg_get(place, 'panels', $object)];
        const aside = (panel) => ({ ...panel, area: 'side' });
        return [
          ...rpg_get($object, 'fighting') ? fight_panels($object) : [scene, ...rpg_get(place, 'panels', $object)],
          aside({ title: name_of($object), stats: ['health', 'mana', 'gold', 'experience', ...stats_of(lair, ['supplies'])], text: conditions($object) }),
          besieger && aside({ ...rpg_get(besieger, 'panel'), title: 'Under siege!', objects: [] }),
          ...rpg_get(lair, 'expeditions').map((expedition) => aside(rpg_get(expedition, 'panel'))),
          aside({ title: 'Your task', text: rpg_get($object, 'advice') }),
        ];
      </get>
    </view>
  </attributes>
</lord>

<functions>
  <stats_of><args>$thing, $attributes</args><script>return $attributes.map((attribute) => ({ object: $thing, attribute }));</script></stats_of>

  <conditions><args>$who</args><script>return rpg_get($who, 'effects').map((effect) => name_of(effect)).join(', ');</script></conditions>

  <!-- The talents that a lord may train or use, of one type of subject. -->
  <talents>
    <args>$who, $type</args>
    <script>
      return rpg_find('talent', { owner: $who }).filter((talent) => rpg_is_a(rpg_get(talent, 'subject'), $type) && rpg_get(talent, 'permitted'));
    </script>
  </talents>

  <fight_panels>
    <args>$who</args>
    <script>
      const foe = rpg_get($who, 'quarry');
      const known = talents($who, 'technique').filter((talent) => rpg_get(talent, 'rank') > 0);
      const draughts = rpg_get($who, 'pack').filter((item) => rpg_is_a(item, 'draught'));
      return [
        { title: 'The hunt', sprite: rpg_get(rpg_object('wilds'), 'sprite'), text: conditions(foe), stats: [...stats_of(foe, ['health', 'damage']), 'health', 'mana'], objects: [foe] },
        { title: 'Your move', objects: [...known, ...draughts], actions: ['use', 'drink'] },
      ];
    </script>
  </fight_panels>
</functions>
