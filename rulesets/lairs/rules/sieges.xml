<siege>
  <name>Siege</name>
  <shortdesc>A round every 30 seconds, through the Gate and the Halls to the Throne Room.</shortdesc>
  <parents><parent>expedition</parent></parents>
  <attributes>
    <seconds><shared>30</shared></seconds>
    <target><name>Target</name><class>object</class><of>lair</of></target>
    <defenders><name>Defenders</name><class>object</class><of>host</of></defenders>
    <name><get>return `Siege of ${name_of(rpg_get($object, 'target'))}`;</get></name>
    <stage><name>Storming</name><class>choice</class><options><item>Gate</item><item>Halls</item><item>Throne Room</item></options></stage>
    <full_walls><name>Walls at the start</name><class>amount</class></full_walls>
    <walls><name>Walls</name><class>amount</class><max>full_walls</max><clamp/></walls>
    <marched><name>Set out with</name><class>amount</class></marched>
    <rounds_left><name>Rounds left</name><shortdesc>Then the supplies give out, and the besiegers go home.</shortdesc><class>amount</class></rounds_left>
    <headcount><name>Besiegers</name></headcount>
    <defending><name>Defenders</name><class>figured</class><get>return rpg_get(rpg_get($object, 'defenders'), 'headcount');</get></defending>
    <panel>
      <get>return { ...$super(), stats: ['stage', 'walls', 'headcount', 'defending', 'rounds_left'].map((attribute) => ({ object: $object, attribute })) };</get>
    </panel>
  </attributes>
  <methods>
    <on_create>
      <script>
        const target = rpg_get($object, 'target');
        if (rpg_is_a(target, 'player_lair')) {
          rpg_call(target, 'settle');
          rpg_set(target, 'besieger', $object);
          rpg_set($object, 'defenders', target);
        } else {
          // Each siege of a rival meets a garrison of its own, so that no player spoils it for another.
          rpg_set($object, 'defenders', rpg_create('host', { army: rpg_get(target, 'army') }));
        }
        for (const attribute of ['full_walls', 'walls']) rpg_set($object, attribute, rpg_get(target, 'walls'));
        rpg_set($object, 'marched', rpg_get($object, 'headcount'));
        rpg_set($object, 'rounds_left', 30 * rpg_get(target, 'level'));
        rpg_call($object, 'report', `An army of ${rpg_get($object, 'marched')} marches from ${name_of(rpg_get($object, 'home'))} on ${name_of(target)}.`);
      </script>
    </on_create>
    <report><script>$super(); rpg_set_message($text, rpg_get(rpg_get($object, 'target'), 'lord'));</script></report>
    <take_fire>
      <script>
        const fire = rpg_get(rpg_get($object, 'defenders'), 'might') + rpg_get(rpg_get($object, 'target'), 'traps');
        return rpg_call($object, 'suffer', roughly(fire) / 4);
      </script>
    </take_fire>
    <step>
      <script>
        const might = roughly(rpg_get($object, 'might')), manned = rpg_get($object, 'defending') > 0;
        adjust($object, 'walls', -modified($object, 'battering', manned ? might / 2 : might));
        rpg_call($object, 'take_fire');
        rpg_call(rpg_get($object, 'defenders'), 'suffer', might / 4);
        adjust($object, 'rounds_left', -1);

        const stage = rpg_get($object, 'stage'), where = `${stage} of ${name_of(rpg_get($object, 'target'))}`;
        if (rpg_get($object, 'headcount') * 4 <= rpg_get($object, 'marched')) return rpg_call($object, 'fail', `The besiegers break and run at the ${where}.`);
        if (rpg_get($object, 'walls') === 0) {
          rpg_call($object, 'report', `The besiegers have taken the ${where}.`);
          if (stage === 'Throne Room') return rpg_call($object, 'breach');
          rpg_set($object, 'stage', stage === 'Gate' ? 'Halls' : 'Throne Room');
          rpg_set($object, 'walls', rpg_get($object, 'full_walls'));
        }
        if (rpg_get($object, 'rounds_left') === 0) return rpg_call($object, 'fail', `The besiegers run out of supplies at the ${where}.`);
        rpg_call($object, 'schedule');
      </script>
    </step>
    <breach>
      <script>
        const lord = rpg_get($object, 'lord'), target = rpg_get($object, 'target');
        rpg_call($object, 'report', `They carry off ${plunder($object)} gold.`);
        if (lord) honour_breach(lord, target);
        if (rpg_is_a(target, 'rival_lair')) rpg_call(target, 'fall_to', lord);
        rpg_call($object, 'come_home');
      </script>
    </breach>
    <fail>
      <args>$why</args>
      <script>
        rpg_call($object, 'report', $why);
        // Only the computer's defeats teach anything: a friend could lose on purpose.
        if (!rpg_get($object, 'lord')) {
          const defender = rpg_get(rpg_get($object, 'target'), 'lord'), lesson = 40 * rpg_get(rpg_get($object, 'home'), 'level');
          adjust(defender, 'experience', lesson);
          rpg_set_message(`Your lair has held. You win ${lesson} experience.`, defender);
        }
        rpg_call($object, 'come_home');
      </script>
    </fail>
    <on_destroy>
      <script>
        const defenders = rpg_get($object, 'defenders');
        if (rpg_is_a(defenders, 'player_lair')) rpg_set(defenders, 'truce_until', rpg_now() + 15 * 60);
        else if (defenders) rpg_destroy(defenders);
      </script>
    </on_destroy>
  </methods>
  <actions>
    <recall>
      <name>retreat</name>
      <shortdesc>The defenders get a parting shot, and the supplies are lost.</shortdesc>
      <action>rpg_call($object, 'fail', `The besiegers retreat, and leave ${rpg_call($object, 'take_fire')} fallen.`);</action>
    </recall>
  </actions>
</siege>
