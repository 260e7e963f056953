<functions>
  <!-- What someone holds of a type, right hand first. -->
  <held>
    <args>$who, $type</args>
    <script>
      const equipped = rpg_get($who, 'equipped');
      return [equipped['right grip'] ?? 0, equipped['left grip'] ?? 0].filter((item) => rpg_is_a(item, $type));
    </script>
  </held>

  <!-- The percent chance to hit with a weapon, or with 0 for a fist, before distance and cover. -->
  <skill_with>
    <args>$who, $weapon</args>
    <script>
      const skill = rpg_get($who, 'aim') - { body: 0, torso: 5, legs: 10, head: 25 }[rpg_get($who, 'aims_at')];
      if (!$weapon) return skill;
      const left = rpg_get($who, 'equipped')['left grip'];
      const unsteadied = rpg_get($weapon, 'two_handed') && (left || rpg_get($who, 'grips').length < 2);
      const paired = held($who, rpg_is_a($weapon, 'gun') ? 'gun' : 'blade').length === 2;
      return skill + rpg_get($weapon, 'accuracy') - (unsteadied ? 40 : 0) - (paired ? 15 : 0) - (left === $weapon ? 10 : 0);
    </script>
  </skill_with>

  <never_sure>
    <args>$percent</args>
    <script>return Math.max(5, Math.min(95, $percent));</script>
  </never_sure>

  <!-- A blow or a bullet has found its victim, who may yet catch it on the left arm. -->
  <land_hit>
    <args>$attacker, $victim, $damage, $aimed_at, $in_melee</args>
    <script>
      const force = Math.round($damage * rpg_random(75, 125) / 100);
      const [shield] = held($victim, 'shield'), arm = part_named($victim, 'left arm');
      const block = ($in_melee ? 25 : 0) + (shield ? rpg_get(shield, 'block') : 0);
      if (can_be_hit($victim, arm) && happens(block)) {
        narrate($victim, 'block', shield ? ' with a shield.' : ' with an arm.');
        wound($attacker, $victim, arm, Math.floor(force / (shield ? 4 : 2)));
        return;
      }
      const aimed = part_named($victim, $aimed_at);
      wound($attacker, $victim, hit_location($victim, can_be_hit($victim, aimed) ? aimed : rpg_get($victim, 'body')), force);
    </script>
  </land_hit>

  <strike>
    <args>$attacker, $victim</args>
    <script>
      const blades = held($attacker, 'blade'), district = rpg_get($attacker, 'location');
      rpg_animate(district, { kind: 'flash', cells: [cell_of($victim)], glyph: '×', color: '#f55' });
      for (const blade of blades.length > 0 ? blades : [0]) {
        if (rpg_get($victim, 'location') !== district || rpg_get($victim, 'down')) return;
        const damage = rpg_get($attacker, 'muscle') + (blade ? by_quality(blade, rpg_get(blade, 'damage')) : 0);
        if (happens(never_sure(skill_with($attacker, blade) + 20))) land_hit($attacker, $victim, damage, rpg_get($attacker, 'aims_at'), true);
        else narrate($attacker, 'swing', ' wide.');
      }
    </script>
  </strike>
</functions>
