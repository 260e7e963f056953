<modifier_source>
  <name>Source of bonuses</name>
  <shortdesc>Anything that changes another object's stats: gear, a building, a spell.</shortdesc>
  <attributes>
    <flat><name>Flat bonuses</name><shortdesc>Added to each stat named.</shortdesc><class>map</class><of>decimal</of></flat>
    <percent><name>Percent bonuses</name><shortdesc>Applied after the flat ones.</shortdesc><class>map</class><of>decimal</of></percent>
    <potency><name>Potency</name><shortdesc>How many times its bonuses count.</shortdesc><class>figured</class><get>return 1;</get></potency>
  </attributes>
</modifier_source>

<modifiable>
  <name>Bearer of bonuses</name>
  <attributes>
    <effects><name>Effects</name><class>array</class><of>effect</of></effects>
    <!-- Add your own: return [...$super(), ...more]; -->
    <modifier_sources><class>figured</class><get>return rpg_get($object, 'effects');</get></modifier_sources>
  </attributes>
  <methods>
    <modifiers_changed>
      <shortdesc>Runs when a source comes or goes. The place to pull health under a maximum that has fallen.</shortdesc>
      <script>return;</script>
    </modifiers_changed>
    <on_destroy>
      <script>
        for (const effect of rpg_get($object, 'effects')) {
          // With no bearer, an effect ends without acting on the one who is going.
          rpg_set(effect, 'bearer', 0);
          rpg_destroy(effect);
        }
      </script>
    </on_destroy>
  </methods>
</modifiable>

<functions>
  <!-- Percentages add up and are applied once, so the order of the sources never matters. -->
  <modified>
    <args>$who, $stat, $base</args>
    <script>
      let value = $base, percent = 100;
      for (const source of rpg_get($who, 'modifier_sources')) {
        const flat = rpg_get(source, 'flat')[$stat] ?? 0, share = rpg_get(source, 'percent')[$stat] ?? 0;
        if (!flat && !share) continue;
        const potency = rpg_get(source, 'potency');
        value += flat * potency;
        percent += share * potency;
      }
      return Math.round(value * Math.max(0, percent) / 100) || 0;
    </script>
  </modified>

  <!-- Such as "+2 attack, -10% max health". -->
  <describe_modifiers>
    <args>$flat, $percent</args>
    <script>
      const words = (bonuses, unit) => Object.entries(bonuses)
        .map(([stat, by]) => `${by < 0 ? '' : '+'}${by}${unit} ${stat.replaceAll('_', ' ')}`);
      return [...words($flat, ''), ...words($percent, '%')].join(', ');
    </script>
  </describe_modifiers>
</functions>
