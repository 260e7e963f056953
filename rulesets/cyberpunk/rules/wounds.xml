<functions>
  <armour_on>
    <args>$who, $part</args>
    <script>
      const piece = rpg_get($who, 'equipped')[rpg_get(rpg_get($part, 'inside') || $part, 'name')];
      return rpg_get($who, 'plating') + (piece ? by_quality(piece, rpg_get(piece, 'protection')) : 0);
    </script>
  </armour_on>

  <wound>
    <args>$attacker, $victim, $part, $force</args>
    <script>
      const name = rpg_get($part, 'name'), full = full_health($victim, $part), before = rpg_get($victim, 'wounds')[name] ?? 0;
      // A quarter always gets through, so that no armour makes a stalemate.
      const through = Math.max(1, Math.ceil($force / 4), $force - armour_on($victim, $part));
      // No runner dies of one or two unlucky hits, and overkill never counts.
      const most = rpg_is_a($victim, 'runner') && rpg_get($part, 'vital') ? Math.ceil(full / 3) : full;
      const damage = Math.max(0, Math.min(through, most, full - before));
      rpg_put($victim, 'wounds', name, before + damage);
      adjust($victim, 'pain', Math.round(damage * 100 / rpg_get($victim, 'max_health')));
      narrate($attacker, 'hit', ` ${whose($victim)} ${name} for ${damage}.`);
      if (before + damage >= full) sever($victim, $part);
      rpg_call($victim, 'wounded', $attacker);
    </script>
  </wound>

  <sever>
    <args>$who, $part</args>
    <script>
      narrate($who, 'lose', ` ${$who === $player ? 'your' : 'the'} ${rpg_get($part, 'name')} in a spray of ${rpg_is_a($who, 'machine') ? 'sparks' : 'red'}!`);
      for (const part of subtree($part).filter((part) => !rpg_get($who, 'lost').includes(part))) {
        rpg_add_to($who, 'lost', part);
        unequip(rpg_get($who, 'equipped')[rpg_get(part, 'grip')] ?? 0);
      }
    </script>
  </sever>

  <!-- Mends up to so much damage, the worst wounds first. What is lost stays lost. -->
  <heal>
    <args>$who, $amount</args>
    <script>
      let left = $amount;
      for (const [name, damage] of Object.entries(rpg_get($who, 'wounds')).sort((a, b) => b[1] - a[1])) {
        const mended = Math.min(left, damage);
        left -= mended;
        if (mended === damage) rpg_remove_from($who, 'wounds', name);
        else rpg_put($who, 'wounds', name, damage - mended);
      }
    </script>
  </heal>

  <!-- A clinic's work: every wound closes, and vital parts and those that have a bionic come back. -->
  <operate>
    <args>$who</args>
    <script>
      const equipped = rpg_get($who, 'equipped');
      const rebuilt = subtree(rpg_get($who, 'body')).flatMap((part) => {
        const implant = equipped[`${rpg_get(part, 'name')} implant`];
        return implant && rpg_get(implant, 'bionic') ? subtree(part) : [];
      });
      const lost = rpg_get($who, 'lost');
      const revived = lost.filter((part) => rpg_get(part, 'vital')).flatMap((part) => subtree(part));
      rpg_set($who, 'lost', lost.filter((part) => !rebuilt.includes(part) && !revived.includes(part)));
      rpg_set($who, 'wounds', {});
      rpg_set($who, 'pain', 0);
    </script>
  </operate>
</functions>
