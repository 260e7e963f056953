<move>
  <name>Move</name>
  <shortdesc>What a skill or a supply does. In a fight it takes the hero's turn.</shortdesc>
  <parents><parent>content</parent></parents>
  <attributes>
    <swings><name>Swings</name><class>number</class><min>0</min><max>10</max></swings>
    <inflicts><name>Leaves the foe</name><class>type</class><of>ailment</of></inflicts>
    <grants><name>Leaves the hero</name><class>type</class><of>status</of></grants>
    <heals><name>Health restored</name><shortdesc>Percent of the most.</shortdesc><class>percentage</class></heals>
    <refreshes><name>Energy restored</name><shortdesc>Percent of the most.</shortdesc><class>percentage</class></refreshes>
    <cures><name>Cures ailments</name><class>boolean</class></cures>
    <caption>
      <get>
        const [swings, inflicts, grants, heals, refreshes, cures] =
          ['swings', 'inflicts', 'grants', 'heals', 'refreshes', 'cures'].map((attribute) => rpg_get($object, attribute));
        return listed([
          swings && (swings === 1 ? 'a swing' : `${swings} swings`),
          inflicts && `foe is ${rpg_type_get(inflicts, 'name')}`,
          grants && `you are ${rpg_type_get(grants, 'name')}`,
          heals && `+${heals}% health`,
          refreshes && `+${refreshes}% energy`,
          cures && 'cures ailments',
        ]);
      </get>
    </caption>
  </attributes>
  <methods>
    <perform>
      <args>$hero</args>
      <script>
        rpg_set_message(`You use ${rpg_get($object, 'name')}.`, $hero);
        rpg_call($hero, 'recover', rpg_get($object, 'heals'), rpg_get($object, 'refreshes'));
        const foe = rpg_get($hero, 'foe'), events = [];
        if (!foe) return;

        if (rpg_get($object, 'cures')) {
          for (const effect of rpg_get($hero, 'effects')) if (rpg_is_a(effect, 'ailment')) rpg_destroy(effect);
        }
        if (rpg_get($object, 'inflicts')) events.push(afflict(foe, rpg_get($object, 'inflicts')));
        for (let left = rpg_get($object, 'swings'); left > 0 && both_stand($hero, foe); left--) events.push(...swing($hero, foe));
        events.push(...end_turn($hero, foe));
        // After the turn has ended, so that none of the status is spent on it.
        if (rpg_get($object, 'grants')) events.push(afflict($hero, rpg_get($object, 'grants')));
        rpg_call($hero, 'play_turns', [events, ...trade_blows(foe, $hero, 1)]);
      </script>
    </perform>
  </methods>
</move>

<skill>
  <name>Skill</name>
  <shortdesc>A move that costs energy. Every hero of its level knows it.</shortdesc>
  <parents><parent>move</parent></parents>
  <attributes>
    <energy><name>Energy</name><class>amount</class></energy>
  </attributes>
  <actions>
    <cast>
      <link_title>use for !object.energy energy</link_title>
      <allow>return rpg_get($player, 'foe') !== 0;</allow>
      <action>rpg_call($player, 'exert', rpg_get($object, 'energy')); rpg_call($object, 'perform', $player);</action>
    </cast>
  </actions>
</skill>
