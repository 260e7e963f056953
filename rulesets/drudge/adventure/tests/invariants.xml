<!-- Each must return true after every step of every test, and of every bot's play. Text says what is wrong. -->
<tests>
  <invariant>
    const things = rpg_find('tangible');
    let held = 0;
    for (const holder of things) {
      for (const thing of rpg_get(holder, 'contents')) {
        if (rpg_get(thing, 'location') !== holder) return `${drudge_name(thing)} is not where its holder says`;
        held++;
      }
    }
    return held === things.length - rpg_find('room').length || 'something is in no place, or in two';
  </invariant>

  <invariant>
    const agrees = (door, state) => rpg_get(door, state) === rpg_get(rpg_get(door, 'other_side'), state);
    return rpg_find('door').every((door) => agrees(door, 'is_open') && agrees(door, 'locked')) || 'the sides of a door differ';
  </invariant>

  <invariant>
    const loans = rpg_find('loan').map((thing) => `${rpg_type(thing)} ${rpg_get(thing, 'borrower')}`);
    return new Set(loans).size === loans.length || 'someone has borrowed two of a kind';
  </invariant>

  <invariant>
    return rpg_find('traveller', { won: true, beat_wrecker: false }).length === 0 || 'someone won without a fight';
  </invariant>
</tests>
