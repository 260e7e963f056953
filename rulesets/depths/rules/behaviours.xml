<behaviour>
  <name>Behaviour</name>
  <shortdesc>One way for a monster to spend its round.</shortdesc>
  <attributes><name><name>Name</name><class>text</class></name></attributes>
  <methods>
    <plan>
      <shortdesc>Gives { path, acts, retreat }, each optional, or nothing to leave it to the next behaviour. A step costs a point, as does the act.</shortdesc>
      <args>$mover, $board</args>
      <script>return null;</script>
    </plan>
    <act>
      <shortdesc>Runs at the end of the path. Unless overridden, it strikes the weakest delver in reach.</shortdesc>
      <args>$mover, $board, $plan</args>
      <script>
        const [prey] = $board.party
          .filter((delver) => rpg_get($mover.id, 'can_hit', delver))
          .sort((one, other) => rpg_get(one, 'health') - rpg_get(other, 'health'));
        if (!prey) return;
        rpg_call($mover.id, 'strike', prey);
        if (rpg_get(prey, 'floor') !== $board.floor) $board.sniff();
      </script>
    </act>
  </methods>
</behaviour>

<wandering>
  <name>Wandering</name>
  <shortdesc>Strolls one way until something is in the way.</shortdesc>
  <parents><parent>behaviour</parent></parents>
  <methods>
    <plan>
      <script>
        const step = $board.offsets[rpg_random(0, 7)], path = [];
        for (let at = $mover.spot + step; path.length < $mover.ap && $board.isFree(at); at += step) path.push(at);
        return { path };
      </script>
    </plan>
  </methods>
</wandering>

<hunting>
  <name>Hunting</name>
  <shortdesc>Closes in on the nearest delver, and strikes.</shortdesc>
  <parents><parent>behaviour</parent></parents>
  <attributes>
    <darts><name>Darts away</name><shortdesc>Spends its leftover points on a retreat.</shortdesc><class>boolean</class></darts>
  </attributes>
  <methods>
    <plan>
      <script>
        if (!$board.notices($mover)) return null;
        const path = $board.pathTo(1, $mover.spot, $mover.ap), end = path.at(-1) ?? $mover.spot;
        const acts = $board.scentAt(end) === 1, spare = acts && rpg_get($object, 'darts') ? $mover.ap - path.length - 1 : 0;
        return { path, acts, retreat: $board.pathTo(3, end, spare) };
      </script>
    </plan>
  </methods>
</hunting>

<sniping>
  <name>Sniping</name>
  <shortdesc>Keeps its distance and shoots. With no clear shot, it comes closer.</shortdesc>
  <parents><parent>behaviour</parent></parents>
  <attributes>
    <distance><name>Distance that it keeps</name><class>number</class><shared>3</shared><min>1</min></distance>
  </attributes>
  <methods>
    <plan>
      <script>
        if (!$board.notices($mover)) return null;
        const path = $board.pathTo(rpg_get($object, 'distance'), $mover.spot, $mover.ap - 1);
        const end = $board.cellAt(path.at(-1) ?? $mover.spot), reach = rpg_get($mover.id, 'reach');
        const hasShot = $board.party.some((delver) => rpg_sees($board.floor, end, delver, reach));
        return { path: hasShot ? path : $board.pathTo(1, $mover.spot, $mover.ap - 1), acts: true };
      </script>
    </plan>
  </methods>
</sniping>

<fleeing>
  <name>Fleeing</name>
  <shortdesc>Runs when badly hurt, unless it is cornered.</shortdesc>
  <parents><parent>behaviour</parent></parents>
  <attributes>
    <nerve><name>Flees below</name><shortdesc>A percentage of its health.</shortdesc><class>number</class><shared>35</shared></nerve>
  </attributes>
  <methods>
    <plan>
      <script>
        const isShaken = 100 * rpg_get($mover.id, 'health') < rpg_get($object, 'nerve') * rpg_get($mover.id, 'max_health');
        const path = isShaken && $board.notices($mover) ? $board.pathTo(Infinity, $mover.spot, $mover.ap) : [];
        return path.length > 0 ? { path } : null;
      </script>
    </plan>
  </methods>
</fleeing>

<guarding>
  <name>Guarding</name>
  <shortdesc>Stands still until it is hurt or a delver comes close. A hidden monster then shows itself.</shortdesc>
  <parents><parent>behaviour</parent></parents>
  <attributes>
    <distance><name>Stirs within</name><class>number</class><shared>4</shared><min>1</min></distance>
  </attributes>
  <methods>
    <plan>
      <script>
        const isWhole = rpg_get($mover.id, 'health') === rpg_get($mover.id, 'max_health');
        if (isWhole && $board.scentAt($mover.spot) > rpg_get($object, 'distance')) return {};
        rpg_call($mover.id, 'reveal');
        return null;
      </script>
    </plan>
  </methods>
</guarding>

<mending>
  <name>Mending</name>
  <shortdesc>Heals another monster nearby that is down to half its health.</shortdesc>
  <parents><parent>behaviour</parent></parents>
  <attributes>
    <share><name>Health given</name><class>number</class><shared>8</shared><min>1</min></share>
  </attributes>
  <methods>
    <plan>
      <script>
        if (!$board.notices($mover)) return null;
        $board.wounded ??= $board.movers.map(({ id }) => id).filter((id) => 2 * rpg_get(id, 'health') <= rpg_get(id, 'max_health'));
        const patient = $board.wounded.find((id) => id !== $mover.id && rpg_get($mover.id, 'can_hit', id));
        return patient ? { acts: true, patient } : null;
      </script>
    </plan>
    <act>
      <script>
        adjust($plan.patient, 'health', rpg_get($object, 'share'));
        rpg_animate($board.floor, { kind: 'flash', cells: [cell_of($plan.patient)], color: '#6e8' });
        tell_witnesses($plan.patient, `The wounds of the ${rpg_get($plan.patient, 'name')} close.`);
      </script>
    </act>
  </methods>
</mending>

<summoning>
  <name>Summoning</name>
  <shortdesc>Every few rounds, calls a servant to its side.</shortdesc>
  <parents><parent>behaviour</parent></parents>
  <attributes>
    <servant><name>Servant</name><class>type</class><of>monster</of></servant>
    <interval><name>Rounds between calls</name><class>number</class><shared>3</shared><min>1</min></interval>
    <most><name>Most servants on the floor</name><class>number</class><shared>3</shared></most>
  </attributes>
  <methods>
    <plan>
      <script>
        if (!$board.notices($mover) || rpg_get($board.floor, 'round') % rpg_get($object, 'interval') !== 0) return null;
        const servants = rpg_find(rpg_get($object, 'servant'), { location: $board.floor });
        const spot = $board.offsets.map((by) => $mover.spot + by).find($board.isFree);
        return spot && servants.length < rpg_get($object, 'most') ? { acts: true, spot } : null;
      </script>
    </plan>
    <act>
      <script>
        const servant = rpg_create(rpg_get($object, 'servant'), { ...$board.cellAt($plan.spot), location: $board.floor });
        $board.taken.add($plan.spot);
        tell_witnesses(servant, `A ${rpg_get(servant, 'name')} rises from the floor.`);
      </script>
    </act>
  </methods>
</summoning>
