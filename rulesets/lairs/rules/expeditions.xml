<expedition>
  <name>Expedition</name>
  <shortdesc>Henchmen in the field. They do not defend their lair.</shortdesc>
  <parents><parent>host</parent></parents>
  <attributes>
    <home><name>Home</name><class>object</class><of>lair</of></home>
    <seconds><name>Seconds for each step</name><class>number</class><shared>60</shared><min>1</min></seconds>
    <due_at><name>Next step at</name><class>number</class></due_at>
    <panel>
      <class>figured</class>
      <get>
        const stats = [{ object: $object, attribute: 'headcount' }];
        return { title: name_of($object), objects: [$object], stats, until: rpg_get($object, 'due_at') };
      </get>
    </panel>
  </attributes>
  <methods>
    <on_create>
      <script>
        rpg_add_to(rpg_get($object, 'home'), 'expeditions', $object);
        rpg_set($object, 'due_at', rpg_now());
        rpg_call($object, 'schedule');
      </script>
    </on_create>
    <schedule>
      <shortdesc>Counts from when the last step was due, so steps missed while the server was down are made up.</shortdesc>
      <script>
        adjust($object, 'due_at', rpg_get($object, 'seconds'));
        rpg_after(Math.max(0, rpg_get($object, 'due_at') - rpg_now()), $object, 'step');
      </script>
    </schedule>
    <step><script>rpg_call($object, 'come_home');</script></step>
    <report><args>$text</args><script>rpg_set_message($text, rpg_get($object, 'lord'));</script></report>
    <come_home>
      <script>
        if (rpg_get($object, 'lord')) for (const { kind, count } of troops($object)) rpg_call(rpg_get($object, 'home'), 'enlist', kind, count);
        rpg_destroy($object);
      </script>
    </come_home>
  </methods>
  <actions>
    <recall>
      <name>recall</name>
      <shortdesc>They come home at once, with nothing.</shortdesc>
      <allow>return rpg_get($object, 'lord') === $player;</allow>
      <action>rpg_set_message('Your henchmen trudge home with nothing.'); rpg_call($object, 'come_home');</action>
    </recall>
  </actions>
</expedition>

<gathering>
  <name>Gathering party</name>
  <parents><parent>expedition</parent></parents>
  <attributes><name><shared>Gathering</shared></name></attributes>
  <methods>
    <step>
      <script>
        const stored = store_supplies(rpg_get($object, 'home'), army_total($object, 'carry', 'gathering'));
        rpg_call($object, 'report', `Your gatherers are back, and add ${stored} to your supplies.`);
        $super();
      </script>
    </step>
  </methods>
</gathering>

<functions>
  <expedition_of>
    <args>$lair, $type</args>
    <script>return rpg_get($lair, 'expeditions').find((expedition) => rpg_is_a(expedition, $type)) ?? 0;</script>
  </expedition_of>

  <!-- Sends out all of these bands but their guards. -->
  <dispatch>
    <args>$lair, $type, $bands, $values</args>
    <script>
      const army = {};
      for (const band of $bands) {
        const kind = rpg_get(band, 'subject'), count = rpg_get(band, 'free');
        if (count === 0) continue;
        army[kind] = count;
        rpg_call($lair, 'enlist', kind, -count);
      }
      if (Object.keys(army).length === 0) rpg_refuse('You have no henchmen free to send.');
      return rpg_create($type, { home: $lair, lord: rpg_get($lair, 'lord'), army, ...$values });
    </script>
  </dispatch>

  <!-- Gives how many there was room for. -->
  <store_supplies>
    <args>$lair, $supplies</args>
    <script>
      const before = rpg_get($lair, 'supplies');
      adjust($lair, 'supplies', $supplies);
      return Math.max(0, rpg_get($lair, 'supplies') - before);
    </script>
  </store_supplies>
</functions>
