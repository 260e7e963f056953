<lair>
  <name>Lair</name>
  <parents><parent>host</parent><parent>ticking</parent></parents>
  <attributes>
    <faction><name>Faction</name><class>object</class><of>faction</of></faction>
    <level><name>Lair level</name><class>number</class><default>1</default><min>1</min><max>10</max></level>
    <sprite><get>return $value ?? rpg_get(rpg_get($object, 'faction'), 'sprite');</get></sprite>
    <walls>
      <name>Walls</name><shortdesc>The strength of each of the Gate, the Halls and the Throne Room.</shortdesc><class>figured</class>
      <get>
        const level = rpg_get($object, 'level');
        return modified($object, 'walls', 30 * level ** 2 + 10 * level ** 3);
      </get>
    </walls>
    <traps>
      <name>Traps</name><shortdesc>They fight besiegers even when nobody is at home.</shortdesc><class>figured</class>
      <get>return modified($object, 'traps', 2 * rpg_get($object, 'level') ** 2);</get>
    </traps>
    <expeditions><name>In the field</name><class>array</class><of>expedition</of></expeditions>
  </attributes>
  <methods>
    <on_destroy>
      <script>
        for (const expedition of rpg_get($object, 'expeditions')) rpg_destroy(expedition);
        for (const siege of rpg_find('siege', { target: $object })) rpg_call(siege, 'come_home');
      </script>
    </on_destroy>
  </methods>
</lair>

<player_lair>
  <name>Player's lair</name>
  <shortdesc>Another player rules here.</shortdesc>
  <parents><parent>lair</parent><parent>modifier_source</parent></parents>
  <attributes>
    <flat><shared><item key="armour">2</item><item key="income">2</item><item key="storage">10</item></shared></flat>
    <potency><get>return rpg_get($object, 'level');</get></potency>
    <invested>
      <name>Gold invested</name><shortdesc>All that you put into structures. Fill the bar to raise the lair's level.</shortdesc><class>amount</class>
      <changed>
        const level = Math.min(10, 1 + Math.floor(Math.sqrt($value / 200)));
        if (level > rpg_get($object, 'level')) rpg_set_message(`Your lair has grown to level ${level}!`, rpg_get($object, 'lord'));
        rpg_set($object, 'level', level);
      </changed>
    </invested>
    <next_level_at><class>figured</class><get>return Math.max(rpg_get($object, 'invested'), 200 * Math.min(9, rpg_get($object, 'level')) ** 2);</get></next_level_at>
    <growth>
      <name>Gold invested</name><shortdesc>Fill the bar to raise the lair's level.</shortdesc><class>figured</class><max>next_level_at</max>
      <get>return rpg_get($object, 'invested');</get>
    </growth>
    <income><name>Income</name><shortdesc>Gold every 30 seconds.</shortdesc><class>figured</class><get>return modified($object, 'income', 0);</get></income>
    <storage><class>figured</class><get>return modified($object, 'storage', 30);</get></storage>
    <supplies>
      <name>Supplies</name><shortdesc>A siege uses 10 for each level of its target. Gather them, or raid for them.</shortdesc>
      <class>amount</class><default>10</default><max>storage</max><clamp/>
    </supplies>
    <settled_tick><name>Last tick settled</name><class>number</class></settled_tick>
    <should_update><default>true</default></should_update>
  </attributes>
  <methods>
    <on_create><script>rpg_set($object, 'settled_tick', Math.floor(rpg_now() / 30));</script></on_create>
    <update><script>rpg_call($object, 'settle');</script></update>
    <settle>
      <shortdesc>Brings the lair up to date, and gives the gold earned. It sleeps while its lord is away, and at most an hour is made up.</shortdesc>
      <script>
        const now = Math.floor(rpg_now() / 30), ticks = Math.min(120, now - rpg_get($object, 'settled_tick'));
        if (ticks === 0) return 0;
        rpg_set($object, 'settled_tick', now);
        const lord = rpg_get($object, 'lord'), gold = ticks * rpg_get($object, 'income');
        earn(lord, gold);
        if (!rpg_get(lord, 'fighting')) rpg_call(lord, 'recover', ticks);
        if (rpg_get($object, 'besieger')) return gold;
        for (const band of rpg_find('band', { owner: lord })) rpg_call(band, 'attract', ticks);
        return gold;
      </script>
    </settle>
  </methods>
</player_lair>
