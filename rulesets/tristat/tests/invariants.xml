<!-- Each must return true after every step of every test, and of every bot's play. Text says what is wrong. -->
<tests>
  <!-- Stakes and duels only move gold about: all that there is was earned from the world. -->
  <invariant>
    const held = rpg_find('purse').map((purse) => rpg_get(purse, 'gold'));
    if (held.some((gold) => gold < 0)) return 'gold is negative';
    const earned = rpg_find('hero').reduce((sum, hero) => sum + rpg_get(hero, 'earned'), 0);
    return held.reduce((sum, gold) => sum + gold, 0) === earned || 'gold was made or lost in a transfer';
  </invariant>

  <!-- Nobody is stuck: a fight can always go on and must end, and outside one the camp is free. -->
  <invariant>
    const fighting = rpg_find('hero').filter((hero) => rpg_get(hero, 'foe'));
    for (const hero of fighting) {
      const foe = rpg_get(hero, 'foe');
      if (!both_stand(hero, foe) || rpg_get(foe, 'turns') >= turn_limit()) return 'a fight that is over goes on';
    }
    if (rpg_find('foe').length !== fighting.length) return 'a foe has outlived its fight';
    return rpg_find('lodging', { rate: 0, is_task: true }).length > 0 || 'there is no free rest';
  </invariant>

  <invariant>
    for (const hero of rpg_find('hero')) {
      if (rpg_get(hero, 'health') > rpg_get(hero, 'max_health')) return 'health is over its maximum';
      if (!rpg_get(hero, 'foe') && rpg_get(hero, 'effects').length > 0) return 'a status has outlived its fight';
      if (rpg_get(hero, 'worn').some((gear) => rpg_get(gear, 'owner') !== hero)) return 'someone wears what is not theirs';
    }
    return true;
  </invariant>
</tests>
