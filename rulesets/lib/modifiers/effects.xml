<effect>
  <name>Effect</name>
  <shortdesc>Bonuses that last a while. With both seconds and turns, it ends with the first; with neither, when destroyed.</shortdesc>
  <parents><parent>modifier_source</parent></parents>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <sprite><name>Icon</name><class>sprite</class></sprite>
    <seconds><name>Lasts, in seconds</name><class>number</class><min>0</min></seconds>
    <turns><name>Lasts, in turns</name><class>number</class><min>0</min></turns>
    <stacking>
      <name>A second dose</name>
      <shortdesc>Starts the time afresh, adds to it, or does nothing.</shortdesc>
      <class>choice</class>
      <options><item>refresh</item><item>extend</item><item>ignore</item></options>
    </stacking>
    <max_stacks><name>Most doses that add up</name><class>number</class><shared>1</shared><min>1</min></max_stacks>

    <bearer><name>Bearer</name><class>object</class><of>modifiable</of></bearer>
    <stacks><name>Doses</name><class>number</class><min>0</min><max>max_stacks</max><clamp/></stacks>
    <turns_left><name>Turns left</name><class>number</class><min>0</min></turns_left>
    <ends_at><name>Ends at</name><class>number</class></ends_at>
    <expiry_timer><name>Timer</name><class>number</class></expiry_timer>
    <potency><get>return rpg_get($object, 'stacks');</get></potency>
  </attributes>
  <methods>
    <take_dose>
      <script>
        const extend = rpg_get($object, 'stacking') === 'extend';
        rpg_set($object, 'stacks', rpg_get($object, 'stacks') + 1);
        rpg_set($object, 'turns_left', rpg_get($object, 'turns') + (extend ? rpg_get($object, 'turns_left') : 0));
        if (!rpg_get($object, 'seconds')) return;
        const end = Math.max(rpg_now(), extend ? rpg_get($object, 'ends_at') : 0) + rpg_get($object, 'seconds');
        rpg_cancel(rpg_get($object, 'expiry_timer'));
        rpg_set($object, 'ends_at', end);
        rpg_set($object, 'expiry_timer', rpg_after(end - rpg_now(), $object, 'expire'));
      </script>
    </take_dose>
    <each_turn><shortdesc>What it does on each of its bearer's turns.</shortdesc><script>return;</script></each_turn>
    <expire><shortdesc>Runs when its time is up, but not when it is cured.</shortdesc><script>rpg_destroy($object);</script></expire>
    <on_destroy>
      <script>
        const bearer = rpg_get($object, 'bearer');
        if (!bearer) return;
        rpg_remove_from(bearer, 'effects', $object);
        rpg_call(bearer, 'modifiers_changed');
      </script>
    </on_destroy>
  </methods>
</effect>

<functions>
  <!-- The effect of exactly that type on someone, or 0. -->
  <effect_on>
    <args>$who, $type</args>
    <script>return rpg_get($who, 'effects').find((effect) => rpg_type(effect) === $type) ?? 0;</script>
  </effect_on>

  <apply_effect>
    <args>$who, $type</args>
    <script>
      let effect = effect_on($who, $type);
      if (effect && rpg_get(effect, 'stacking') === 'ignore') return effect;
      if (!effect) {
        effect = rpg_create($type, { bearer: $who });
        rpg_add_to($who, 'effects', effect);
      }
      rpg_call(effect, 'take_dose');
      rpg_call($who, 'modifiers_changed');
      return effect;
    </script>
  </apply_effect>

  <pass_turn>
    <args>$who</args>
    <script>
      for (const effect of rpg_get($who, 'effects')) {
        // An effect's turn may destroy its bearer, and every effect with them.
        if (rpg_exists(effect)) rpg_call(effect, 'each_turn');
        const left = rpg_exists(effect) ? rpg_get(effect, 'turns_left') : 0;
        if (left > 0) rpg_set(effect, 'turns_left', left - 1);
        if (left === 1) rpg_call(effect, 'expire');
      }
    </script>
  </pass_turn>
</functions>
