<tests>
  <invariant>
    const lords = rpg_find('lord');
    if (lords.some((lord) => rpg_get(lord, 'gold') < 0)) return 'someone has negative gold';
    return sum(lords, (lord) => rpg_get(lord, 'gold') - rpg_get(lord, 'net_gold')) === 0 || 'a transfer made or lost gold';
  </invariant>

  <invariant>
    const stalled = (expedition) => rpg_get(expedition, 'due_at') < rpg_now() || !rpg_get(expedition, 'home');
    return !rpg_find('expedition').some(stalled) || 'an army will never come home';
  </invariant>

  <invariant>
    const helpless = (lord) => rpg_get(lord, 'health') === 0 || !rpg_get(lord, 'location');
    return !rpg_find('lord').some(helpless) || 'a lord cannot go on';
  </invariant>

  <invariant>
    const unjust = (siege) => rpg_get(rpg_get(siege, 'home'), 'faction') === rpg_get(rpg_get(siege, 'target'), 'faction');
    const crowded = (lair) => rpg_find('siege', { target: lair }).length > 1;
    return (!rpg_find('siege').some(unjust) && !rpg_find('player_lair').some(crowded)) || 'a siege breaks the rules of war';
  </invariant>
</tests>
