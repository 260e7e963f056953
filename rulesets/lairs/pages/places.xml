<crossroads>
  <name>Choice of faction</name>
  <parents><parent>place</parent></parents>
  <attributes>
    <listed><shared>false</shared></listed>
    <panels>
      <get>
        const objects = rpg_find('faction', { joinable: true });
        return [{ objects, text: objects.map((faction) => `${name_of(faction)}: ${rpg_get(faction, 'summary')}`).join('\n') }];
      </get>
    </panels>
  </attributes>
</crossroads>

<great_hall>
  <name>Page of structures</name>
  <parents><parent>place</parent></parents>
  <attributes>
    <panels>
      <get>
        const lair = rpg_get($who, 'lair');
        const next = rpg_find('blueprint', { lair_level: rpg_get(lair, 'level') + 1 }).map((plan) => name_of(plan)).join(', ');
        return [
          { title: 'Structures', text: next && `At the next lair level: ${next}.`, objects: rpg_get(lair, 'structures'), stats: ['gold'] },
          { title: name_of(lair), objects: [lair], stats: stats_of(lair, ['level', 'income', 'walls', 'traps', 'growth']) },
        ];
      </get>
    </panels>
  </attributes>
</great_hall>

<muster_yard>
  <name>Page of henchmen</name>
  <parents><parent>place</parent></parents>
  <attributes>
    <panels>
      <get>
        const objects = rpg_find('band', { owner: $who }).filter((band) => rpg_get(band, 'places') > 0);
        const text = objects.length === 0 && 'Nobody has come yet. A Goblin Warren would be a start.';
        return [{ title: 'At home', text: text || '', objects, stats: stats_of(rpg_get($who, 'lair'), ['headcount', 'might']) }];
      </get>
    </panels>
  </attributes>
</muster_yard>

<wilds>
  <name>Page of beasts</name>
  <parents><parent>place</parent></parents>
  <attributes><panels><get>return [{ title: 'Tracks', objects: rpg_find('beast') }];</get></panels></attributes>
</wilds>

<market>
  <name>Page of wares</name>
  <parents><parent>place</parent><parent>shop</parent></parents>
  <attributes>
    <panels>
      <get>
        return [
          { title: 'For sale', objects: rpg_get($object, 'offers'), stats: ['gold'] },
          { title: 'Your pack', objects: rpg_get($who, 'pack'), stats: ['damage', 'spell_power', 'armour', 'spell_failure'] },
        ];
      </get>
    </panels>
  </attributes>
</market>

<study>
  <name>Page of skills</name>
  <parents><parent>place</parent></parents>
  <attributes>
    <panels>
      <get>
        const fighting = talents($who, 'technique');
        return [
          { title: 'Attributes', objects: talents($who, 'trait'), stats: ['strength', 'constitution', 'dexterity', 'intellect', 'level', 'critical', 'experience'] },
          { title: 'Blows and spells', objects: fighting },
          { title: 'Other skills', objects: talents($who, 'skill').filter((talent) => !fighting.includes(talent)) },
          { title: 'Classes', objects: rpg_find('vocation'), text: `You are ${rpg_get($who, 'vocation') ? `a ${name_of(rpg_get($who, 'vocation'))}` : 'of no class, and need none'}.` },
        ];
      </get>
    </panels>
  </attributes>
</study>
