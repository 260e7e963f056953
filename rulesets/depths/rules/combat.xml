<creature>
  <name>Creature</name>
  <parents><parent>thing</parent></parents>
  <attributes>
    <solid><name>Solid</name><class>boolean</class><shared>yes</shared></solid>
    <glow><name>Glow</name><shortdesc>How many cells far it gives light.</shortdesc><class>number</class><min>0</min><max>50</max></glow>
    <glow_color><name>Colour of its glow</name><class>text</class></glow_color>
    <max_health><name>Most health</name><class>number</class><shared>1</shared><min>1</min></max_health>
    <health><name>Health</name><class>number</class><min>0</min><max>max_health</max><clamp/></health>
    <max_ap><name>Action points a round</name><class>number</class><shared>3</shared><min>1</min></max_ap>
    <attack><name>Attack</name><shortdesc>A blow does from half of this to all of it.</shortdesc><class>number</class><min>0</min></attack>
    <armour><name>Armour</name><shortdesc>Stops up to this much of each blow.</shortdesc><class>number</class><min>0</min></armour>
    <evasion><name>Evasion</name><shortdesc>The percentage of blows that miss it.</shortdesc><class>number</class><shared>10</shared><min>0</min><max>100</max></evasion>
    <reach><name>Reach</name><shortdesc>How many cells far it can attack.</shortdesc><class>number</class><shared>1</shared><min>1</min></reach>
    <can_hit>
      <name>Can hit</name><class>figured</class><args>$target</args>
      <get>return steps_between($object, $target) <= rpg_get($object, 'reach') && rpg_sees(rpg_get($object, 'location'), $object, $target);</get>
    </can_hit>
  </attributes>
  <methods>
    <on_create><script>rpg_call($object, 'heal', 100);</script></on_create>
    <heal>
      <args>$percent</args>
      <script>adjust($object, 'health', Math.ceil(rpg_get($object, 'max_health') * $percent / 100));</script>
    </heal>
    <hurt>
      <args>$damage</args>
      <script>
        rpg_animate(rpg_get($object, 'location'), { kind: 'flash', cells: [cell_of($object)], color: '#f43' });
        adjust($object, 'health', -$damage);
        if (rpg_get($object, 'health') === 0) rpg_call($object, 'die');
      </script>
    </hurt>
    <die><script>return;</script></die>
  </methods>
</creature>

<functions>
  <!-- Gives the damage, which is 0 for a miss, and leaves the caller to tell of it and deal it. -->
  <roll_blow>
    <args>$attacker, $target</args>
    <script>
      const floor = rpg_get($attacker, 'location'), attack = rpg_get($attacker, 'attack');
      if (steps_between($attacker, $target) > 1) {
        rpg_animate(floor, { kind: 'travel', cells: rpg_line(floor, $attacker, $target), glyph: '•', color: '#fd8' });
      }
      if (rpg_random(1, 100) <= rpg_get($target, 'evasion')) return 0;
      return Math.max(1, rpg_random(Math.ceil(attack / 2), attack) - rpg_random(0, rpg_get($target, 'armour')));
    </script>
  </roll_blow>

  <!-- A delver's attack: a blow if the monster is in reach, and otherwise a walk towards it. -->
  <engage>
    <args>$delver, $monster</args>
    <script>
      const inReach = () => rpg_get($delver, 'can_hit', $monster);
      if (!inReach()) return walk($delver, cell_of($monster), inReach);
      const damage = roll_blow($delver, $monster), name = rpg_get($monster, 'name');
      rpg_set_message(damage ? `You hit the ${name} for ${damage}.` : `You miss the ${name}.`, $delver);
      if (damage) {
        rpg_set_message({ sound: 'sounds/hit.wav' }, $delver);
        rpg_call($monster, 'hurt', damage);
      }
      rpg_call($delver, 'spend', 2);
    </script>
  </engage>
</functions>
