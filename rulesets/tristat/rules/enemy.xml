<enemy>
  <name>Enemy</name>
  <shortdesc>A kind of foe. It needs only a name, a picture and a level: its stats are rolled for each fight.</shortdesc>
  <parents><parent>content</parent></parents>
  <attributes>
    <sprite><default>art/enemies/homunculus.svg</default></sprite>
    <best_stat>
      <name>Best stat</name><shortdesc>Counts when a hero seeks it out.</shortdesc>
      <class>choice</class><options><item>body</item><item>mind</item><item>soul</item></options>
    </best_stat>
    <inflicts><name>Its hits may leave you</name><class>type</class><of>ailment</of></inflicts>
    <loot><name>Loot</name><shortdesc>Leave it empty for the common loot.</shortdesc><class>object</class><of>loot_table</of></loot>
    <roams><name>Roams the wilderness</name><shortdesc>If not, heroes must seek it out.</shortdesc><class>boolean</class><default>true</default></roams>
    <caption><get>return listed([`level ${rpg_get($object, 'level')}`, may_leave(rpg_get($object, 'inflicts'))]);</get></caption>
  </attributes>
  <methods>
    <roll_stats>
      <shortdesc>Stats that add up to its level, four tenths of them in the best.</shortdesc>
      <script>
        const total = Math.max(12, 10 * rpg_get($object, 'level') + rpg_random(-5, 4)), lesser = Math.round(total * 0.3);
        return each_stat((stat) => (stat === rpg_get($object, 'best_stat') ? total - 2 * lesser : lesser));
      </script>
    </roll_stats>
  </methods>
  <actions>
    <hunt>
      <link_title>hunt !object</link_title>
      <shortdesc>Fight one at its own level, whatever yours is.</shortdesc>
      <action>hunt_down($player, $object);</action>
    </hunt>
  </actions>
</enemy>

<functions>
  <make_foe>
    <args>$kind, $stats</args>
    <script>
      const looks = ['name', 'sprite', 'description'].map((attribute) => [attribute, rpg_get($kind, attribute)]);
      return rpg_create('foe', { kind: $kind, ...Object.fromEntries(looks), ...$stats });
    </script>
  </make_foe>

  <!-- Made to measure: the stats come from the hero's, and the level that they add up to decides what it is. -->
  <wild_foe>
    <args>$hero</args>
    <script>
      const boost = rpg_random(0, rpg_get($hero, 'level'));
      const stats = each_stat((stat) => rpg_random(Math.min(4, rpg_get($hero, stat)), rpg_get($hero, stat)) + boost);
      // Where a level has no enemies, the nearest below stands in, so the wilderness never runs out.
      for (let level = level_of(stats.body + stats.mind + stats.soul); level > 0; level--) {
        const kinds = rpg_find('enemy', { level, roams: true });
        if (kinds.length > 0) return make_foe(rpg_pick(kinds), stats);
      }
      return rpg_create('foe', { name: 'Nameless Thing', sprite: 'art/enemies/homunculus.svg', ...stats });
    </script>
  </wild_foe>

  <hunt_down>
    <args>$hero, $kind</args>
    <script>return rpg_call($hero, 'meet', make_foe($kind, { hunted: true, ...rpg_call($kind, 'roll_stats') }));</script>
  </hunt_down>
</functions>
