<host>
  <name>Body of henchmen</name>
  <shortdesc>A lair's garrison, or an army in the field.</shortdesc>
  <parents><parent>named</parent><parent>modifiable</parent></parents>
  <attributes>
    <lord><name>Lord</name><shortdesc>Nobody, if the computer runs it.</shortdesc><class>object</class><of>lord</of></lord>
    <army><name>Army</name><shortdesc>How many there are of each kind of henchman, by its id.</shortdesc><class>map</class><of>amount</of></army>
    <headcount><name>Henchmen</name><class>figured</class><get>return sum(troops($object), ({ count }) => count);</get></headcount>
    <!-- A henchman's skill helps the whole army, for as long as one of that kind is with it. -->
    <modifier_sources>
      <get>return [...$super(), ...troops($object).map(({ kind }) => kind), ...rpg_get(rpg_get($object, 'lord'), 'modifier_sources') ?? []];</get>
    </modifier_sources>
    <might><name>Might</name><shortdesc>The attack of all these henchmen together.</shortdesc><class>figured</class><get>return army_total($object, 'attack', 'troop_attack');</get></might>
  </attributes>
  <methods>
    <enlist>
      <args>$kind, $count</args>
      <script>rpg_put($object, 'army', String($kind), (rpg_get($object, 'army')[$kind] ?? 0) + $count);</script>
    </enlist>
    <suffer>
      <shortdesc>Every kind loses the same share. Gives the number who fell.</shortdesc>
      <args>$damage</args>
      <script>
        const share = $damage / Math.max(1, army_total($object, 'health', 'troop_health'));
        return sum(troops($object), ({ kind, count }) => {
          // Rounded by lot, so that small blows still tell in the end.
          const fallen = Math.min(count, Math.floor(count * share + Math.random()));
          if (fallen > 0) rpg_call($object, 'enlist', kind, -fallen);
          return fallen;
        });
      </script>
    </suffer>
  </methods>
</host>

<functions>
  <!-- Leaves out any kind that an admin has since destroyed. -->
  <troops>
    <args>$host</args>
    <script>
      return Object.entries(rpg_get($host, 'army'))
        .map(([kind, count]) => ({ kind: Number(kind), count }))
        .filter(({ kind, count }) => count > 0 && rpg_exists(kind));
    </script>
  </troops>

  <army_total>
    <args>$host, $attribute, $stat</args>
    <script>return modified($host, $stat, sum(troops($host), ({ kind, count }) => count * rpg_get(kind, $attribute)));</script>
  </army_total>
</functions>
