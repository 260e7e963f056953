<enemy>
  <name>Enemy</name>
  <shortdesc>Shoots if it can, and otherwise closes in.</shortdesc>
  <parents><parent>npc</parent></parents>
  <attributes>
    <aim><shared>40</shared></aim>
    <caption>
      <class>figured</class>
      <get>
        const lost = rpg_get($object, 'lost').map((part) => `no ${rpg_get(part, 'name')}`);
        return listed([`${rpg_get($object, 'health')}/${rpg_get($object, 'max_health')}`, ...lost]);
      </get>
    </caption>
  </attributes>
  <methods>
    <idle>
      <script>
        const district = rpg_get($object, 'location'), post = rpg_get($object, 'post');
        // Noticing takes its turn, so a runner always gets the first shot.
        if (rpg_sees(district, $object, $runner, rpg_stored($object, 'sight'))) {
          rpg_set($object, 'alert', 8);
          narrate($object, 'spot', ' you.');
          return true;
        }
        if (steps(cell_of($object), post) > 0) rpg_call($object, 'head_for', post, $runner);
        return false;
      </script>
    </idle>
    <act>
      <script>
        const target = cell_of($runner), distance = steps(cell_of($object), target);
        const inSight = rpg_sees(rpg_get($object, 'location'), $object, target), [gun] = held($object, 'gun');
        if (inSight) rpg_set($object, 'alert', 8);
        if (gun && rpg_get(gun, 'loaded') === 0) for (const each of held($object, 'gun')) rpg_call(each, 'fill');
        else if (gun && inSight && distance > 0 && distance <= rpg_get(gun, 'range')) shoot($object, target);
        else if (distance <= 1) strike($object, $runner);
        else rpg_call($object, 'head_for', target, $runner);
        return inSight;
      </script>
    </act>
    <head_for>
      <args>$cell, $runner</args>
      <script>
        const [next] = rpg_path(rpg_get($object, 'location'), $object, $cell, { through: '+', within: 24, avoid: 2 }) ?? [];
        if (next) rpg_call($object, 'try_step', next, $runner);
      </script>
    </head_for>
  </methods>
  <actions>
    <shoot>
      <link_title>shoot !odds</link_title>
      <hotkey>t</hotkey>
      <inputs>
        <!-- The one choice is there to put the odds in the link. -->
        <odds>
          <class>boolean</class>
          <choices>
            const odds = loaded_guns($player).map((gun) => odds_of_hitting($player, gun, $object)).find((odds) => odds > 0);
            return odds ? [{ value: true, title: `${odds}%` }] : [];
          </choices>
        </odds>
      </inputs>
      <action>shoot($player, cell_of($object)); spend($player, 1);</action>
    </shoot>
    <charge>
      <action>rpg_call($player, 'go_to', cell_of($object), 1);</action>
    </charge>
  </actions>
</enemy>

<machine>
  <name>Machine</name>
  <shortdesc>An enemy that feels no pain.</shortdesc>
  <parents><parent>enemy</parent></parents>
  <attributes>
    <pain><get>return 0;</get></pain>
  </attributes>
</machine>
