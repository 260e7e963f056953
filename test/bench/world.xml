<!-- The benchmark's rules. Whoever joins is put alone in a new room with 20 things to carry. -->
<ruleset>
  <name>Benchmark</name>
  <player>hero</player>
</ruleset>

<types>
  <tangible>
    <attributes>
      <name><class>text</class></name>
      <visible><class>boolean</class><default>yes</default></visible>
      <moveable><class>boolean</class></moveable>
      <contents><class>array</class><of>tangible</of></contents>
      <location>
        <class>object</class>
        <verify>return $value !== $object && !rpg_get($value, 'is_in', $object);</verify>
        <set>
          rpg_remove_from($current, 'contents', $object);
          rpg_add_to($value, 'contents', $object);
        </set>
      </location>
      <is_in>
        <class>figured</class>
        <args>$holder</args>
        <get>
          let outer = rpg_get($object, 'location');
          while (outer) {
            if (outer === $holder) return true;
            outer = rpg_get(outer, 'location');
          }
          return false;
        </get>
      </is_in>
      <may_see>
        <class>figured</class>
        <args>$viewer</args>
        <get>return rpg_get($object, 'visible') && rpg_get($object, 'is_in', rpg_get($viewer, 'location'));</get>
      </may_see>
      <may_take>
        <class>figured</class>
        <args>$taker</args>
        <get>
          if (!rpg_get($object, 'moveable') || rpg_get($object, 'location') === $taker) return false;
          return rpg_get($object, 'is_in', rpg_get($taker, 'location'));
        </get>
      </may_take>
      <may_drop>
        <class>figured</class>
        <args>$carrier</args>
        <get>return rpg_get($object, 'moveable') && rpg_get($object, 'is_in', $carrier);</get>
      </may_drop>
    </attributes>
  </tangible>

  <room><parents><parent>tangible</parent></parents></room>

  <item>
    <parents><parent>tangible</parent></parents>
    <attributes><moveable><default>yes</default></moveable></attributes>
    <actions>
      <examine>
        <link_title>examine !object</link_title>
        <allow>return rpg_get($object, 'may_see', $player);</allow>
        <action>rpg_set_message(rpg_get($object, 'name'));</action>
      </examine>
      <take>
        <link_title>take !object</link_title>
        <allow>return rpg_get($object, 'may_take', $player);</allow>
        <action>rpg_set($object, 'location', $player);</action>
      </take>
      <drop>
        <link_title>drop !object</link_title>
        <allow>return rpg_get($object, 'may_drop', $player);</allow>
        <action>rpg_set($object, 'location', rpg_get($player, 'location'));</action>
      </drop>
    </actions>
  </item>

  <weapon><parents><parent>item</parent></parents></weapon>

  <actor>
    <parents><parent>tangible</parent></parents>
    <attributes>
      <hp><class>number</class><default>1</default></hp>
      <gold><class>number</class></gold>
      <body><class>number</class><default>8</default></body>
      <mind><class>number</class><default>8</default></mind>
      <soul><class>number</class><default>8</default></soul>
      <total>
        <class>figured</class>
        <get>return rpg_get($object, 'body') + rpg_get($object, 'mind') + rpg_get($object, 'soul');</get>
      </total>
      <level><class>figured</class><get>return Math.round(rpg_get($object, 'total') / 10);</get></level>
      <attack><class>figured</class><get>return Math.round(rpg_get($object, 'total') / 3);</get></attack>
      <defense><class>figured</class><get>return Math.round(rpg_get($object, 'total') / 3 - 2);</get></defense>
      <agility>
        <class>figured</class>
        <get>return Math.round((rpg_get($object, 'body') + rpg_get($object, 'mind')) / 2);</get>
      </agility>
      <max_hp><class>figured</class><get>return 5 * (rpg_get($object, 'body') + rpg_get($object, 'soul'));</get></max_hp>
    </attributes>
    <methods>
      <update>
        <script>rpg_set($object, 'hp', Math.min(rpg_get($object, 'hp') + 1, rpg_get($object, 'max_hp')));</script>
      </update>
    </methods>
  </actor>

  <hero>
    <parents><parent>actor</parent></parents>
    <methods>
      <on_create>
        <script>
          const location = rpg_create('room', { name: 'room' });
          for (let number = 1; number <= 20; number++) {
            rpg_create(number % 2 ? 'item' : 'weapon', { name: `item${number}`, location });
          }
          rpg_set($object, 'location', location);
        </script>
      </on_create>
    </methods>
  </hero>
</types>

<functions>
  <moves>
    <shortdesc>Picks up each thing in the room and puts it down again. Returns the moves made, which is 40.</shortdesc>
    <args>$hero</args>
    <script>
      let made = 0;
      for (const thing of rpg_get(rpg_get($hero, 'location'), 'contents')) {
        if (thing === $hero) continue;
        if (rpg_get(thing, 'may_take', $hero)) {
          rpg_set(thing, 'location', $hero);
          made++;
        }
        if (rpg_get(thing, 'may_drop', $hero)) {
          rpg_set(thing, 'location', rpg_get($hero, 'location'));
          made++;
        }
      }
      return made;
    </script>
  </moves>

  <look>
    <shortdesc>Returns the text of the 40 links in the room.</shortdesc>
    <args>$hero</args>
    <script>
      const offered = [];
      for (const thing of rpg_get(rpg_get($hero, 'location'), 'contents')) {
        if (thing === $hero) continue;
        if (rpg_get(thing, 'may_see', $hero)) offered.push(`/examine/${thing} examine ${rpg_get(thing, 'name')}`);
        if (rpg_get(thing, 'may_take', $hero)) offered.push(`/take/${thing} take ${rpg_get(thing, 'name')}`);
      }
      return offered;
    </script>
  </look>

  <battle>
    <shortdesc>Fights from full health to the death. Returns the swings made, about 55 on average.</shortdesc>
    <args>$hero, $foe</args>
    <script>
      const upTo = (fighter, most) => rpg_random(rpg_get(fighter, 'level'), most);
      for (const fighter of [$hero, $foe]) rpg_set(fighter, 'hp', rpg_get(fighter, 'max_hp'));
      const heroFirst = upTo($hero, rpg_get($hero, 'agility')) >= upTo($foe, rpg_get($foe, 'agility'));
      let striker = heroFirst ? $hero : $foe;
      let target = heroFirst ? $foe : $hero;
      let swings = 1;
      for (; ; swings++) {
        const aim = 1.2 * (upTo(striker, rpg_get(striker, 'agility')) + rpg_get(striker, 'agility'));
        const dodge = upTo(target, rpg_get(target, 'agility')) + rpg_get(target, 'level');
        if (striker === $hero ? dodge <= aim : dodge < aim) {
          const damage = Math.round(upTo(striker, rpg_get(striker, 'attack')) - 0.6 * upTo(target, rpg_get(target, 'defense')));
          if (damage > 0) {
            rpg_set(target, 'hp', rpg_get(target, 'hp') - damage);
            if (rpg_get(target, 'hp') <= 0) break;
          }
        }
        const waiting = target;
        target = striker;
        striker = waiting;
      }
      const won = striker === $hero ? upTo($hero, rpg_get($foe, 'total')) >> 1 : -2 * upTo($hero, rpg_get($foe, 'level'));
      rpg_set($hero, 'gold', rpg_get($hero, 'gold') + won);
      return swings;
    </script>
  </battle>

  <tick>
    <shortdesc>Updates each mob once. A mob below its full health writes on every update.</shortdesc>
    <args>$mobs</args>
    <script>for (const mob of $mobs) rpg_call(mob, 'update');</script>
  </tick>
</functions>
