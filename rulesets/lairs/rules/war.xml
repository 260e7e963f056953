<!-- Who may besiege whom, and what a breach is worth. The fighting itself is in sieges.xml. -->
<lair amend="yes">
  <attributes>
    <siege_cost><class>figured</class><get>return 10 * rpg_get($object, 'level');</get></siege_cost>
    <protection>
      <shortdesc>Why that lair may not besiege this one; '' if it may.</shortdesc><class>figured</class><args>$attacker</args>
      <get>
        if ($attacker === $object) return 'You cannot besiege your own lair.';
        return rpg_get($attacker, 'faction') === rpg_get($object, 'faction') ? 'You cannot besiege an ally.' : '';
      </get>
    </protection>
    <summary>
      <class>figured</class>
      <get>
        const stat = (attribute) => rpg_get($object, attribute);
        return `${stat('description')} Serves ${name_of(stat('faction'))}. Might ${stat('might')}, walls ${stat('walls')}, traps ${stat('traps')}.`.trim();
      </get>
    </summary>
  </attributes>
  <actions>
    <besiege>
      <link_title>besiege (level !object.level)</link_title>
      <shortdesc>!object.summary Uses !object.siege_cost supplies.</shortdesc>
      <allow>return !rpg_get($object, 'protection', rpg_get($player, 'lair')) && !expedition_of(rpg_get($player, 'lair'), 'siege');</allow>
      <stamp>return rpg_get($object, 'level');</stamp>
      <action>declare_siege($player, $object);</action>
    </besiege>
  </actions>
</lair>

<player_lair amend="yes">
  <attributes>
    <besieger><name>Besieged by</name><class>object</class><of>siege</of></besieger>
    <truce_until><name>Safe until</name><class>number</class></truce_until>
    <protection>
      <get>
        const level = rpg_get($object, 'level'), reason = $super();
        if (reason) return reason;
        if (rpg_get($attacker, 'lord') && level < Math.max(3, rpg_get($attacker, 'level') - 2)) return 'That lair is too small to be worth your while.';
        if (rpg_get($object, 'besieger')) return 'That lair is already under siege.';
        return rpg_now() < rpg_get($object, 'truce_until') ? 'That lair is under a truce.' : '';
      </get>
    </protection>
  </attributes>
</player_lair>

<lord amend="yes">
  <attributes>
    <fame>
      <name>Fame</name><shortdesc>Won by breaching Throne Rooms.</shortdesc><class>amount</class>
      <changed>rpg_call(rpg_object('war_room'), 'honour', $object);</changed>
    </fame>
    <honoured_at><name>Last honoured for each lair</name><class>map</class><of>number</of></honoured_at>
    <crowned><name>Has won the crown</name><class>boolean</class></crowned>
  </attributes>
</lord>

<functions>
  <declare_siege>
    <args>$who, $target</args>
    <script>
      const home = rpg_get($who, 'lair'), cost = rpg_get($target, 'siege_cost'), reason = rpg_get($target, 'protection', home);
      if (reason) rpg_refuse(reason);
      if (rpg_get(home, 'supplies') < cost) rpg_refuse(`That siege needs ${cost} supplies. Send henchmen to gather more.`);
      adjust(home, 'supplies', -cost);
      dispatch(home, 'siege', rpg_find('band', { owner: $who }), { target: $target });
    </script>
  </declare_siege>

  <!-- From a player, a tenth of their gold changes hands and none is made. Gives the amount. -->
  <plunder>
    <args>$siege</args>
    <script>
      const winner = rpg_get($siege, 'lord'), target = rpg_get($siege, 'target'), loser = rpg_get(target, 'lord');
      const hoard = 100 * rpg_get(target, 'level'), held = rpg_get(loser, 'gold');
      const gold = modified($siege, 'plunder', loser ? Math.min(held / 10, 2 * hoard) : hoard);
      const taken = loser ? Math.min(held, gold) : gold;
      if (winner && loser) pay(loser, winner, taken);
      else if (winner) earn(winner, taken);
      else spend(loser, taken);
      return taken;
    </script>
  </plunder>

  <!-- Once in six hours for each lair, so that a willing victim cannot be farmed. -->
  <honour_breach>
    <args>$who, $target</args>
    <script>
      const recent = Object.entries(rpg_get($who, 'honoured_at')).filter(([, time]) => rpg_now() - time < 6 * 3600);
      if (recent.some(([lair]) => Number(lair) === $target)) return rpg_set_message('There is no glory in beating them again so soon.', $who);
      rpg_set($who, 'honoured_at', { ...Object.fromEntries(recent), [$target]: rpg_now() });
      const level = rpg_get($target, 'level');
      adjust($who, 'fame', 10 * level ** 2);
      adjust($who, 'experience', 100 * level);
      rpg_set_message(`You win ${10 * level ** 2} fame and ${100 * level} experience.`, $who);
      give_loot($who, rpg_object(level < 5 ? 'small_vault' : 'great_vault'));
    </script>
  </honour_breach>
</functions>
