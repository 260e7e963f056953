<bestiary>
  <name>Bestiary</name>
  <shortdesc>Where heroes choose their foes.</shortdesc>
  <parents><parent>place</parent></parents>
  <attributes>
    <own_links><get>return ['search', ...$super()];</get></own_links>
    <panels>
      <get>
        const level = rpg_get($hero, 'level');
        const near = [level - 1, level, level + 1].flatMap((level) => rpg_find('enemy', { level, roams: true }));
        return [listing('Found', rpg_get($hero, 'found'), {}), listing('Near your level', near, {})];
      </get>
    </panels>
  </attributes>
  <actions>
    <search>
      <shortdesc>Finds enemies of any level, and challengers within two levels of you.</shortdesc>
      <inputs><words><name>Name or level</name><class>text</class><default></default><max>40</max></words></inputs>
      <action>
        const wanted = $words.trim().toLowerCase();
        const matches = (foe) => rpg_get(foe, 'name').toLowerCase().includes(wanted) || `${rpg_get(foe, 'level')}` === wanted;
        const found = wanted ? [...rpg_find('enemy'), ...challenges_for($player)].filter(matches) : [];
        rpg_set($player, 'found', found.slice(0, 12));
        if (wanted && found.length === 0) rpg_set_message('Nothing goes by that name.');
        if (found.length > 12) rpg_set_message(`Here are 12 of ${found.length}. More of the name will narrow it down.`);
      </action>
    </search>
  </actions>
</bestiary>

<hero amend="yes">
  <attributes>
    <found><name>Last search</name><class>array</class><of>card</of></found>
  </attributes>
</hero>
