<technique>
  <name>Fighting skill</name>
  <shortdesc>Used in a hunt. Each rank adds 1% to its power, and a fifth of a percent to its chance of a critical hit.</shortdesc>
  <parents><parent>skill</parent></parents>
  <attributes>
    <power><name>Power</name><shortdesc>Percent of the user's damage, or for a spell, of their spell power.</shortdesc><class>amount</class></power>
    <mana><name>Mana</name><class>amount</class></mana>
    <on_self><name>Used on oneself</name><shortdesc>Its power then heals.</shortdesc><class>boolean</class></on_self>
    <causes><name>Causes</name><class>type</class><of>effect</of></causes>
    <scales_with><class>figured</class><get>return 'damage';</get></scales_with>
    <force>
      <class>figured</class><args>$who, $modifier</args>
      <get>return rpg_get($who, rpg_get($object, 'scales_with')) * rpg_get($object, 'power') / 100 * (1 + $modifier);</get>
    </force>
  </attributes>
  <methods>
    <perform>
      <shortdesc>Gives the words that tell of it.</shortdesc>
      <args>$who, $foe, $modifier</args>
      <script>
        const critical = Math.random() * 100 < rpg_get($who, 'critical') + 20 * $modifier;
        const force = roughly(rpg_get($object, 'force', $who, $modifier)) * (critical ? 2 : 1);
        const onSelf = rpg_get($object, 'on_self'), target = onSelf ? $who : $foe;
        if (rpg_get($object, 'causes')) apply_effect(target, rpg_get($object, 'causes'));
        adjust(target, 'health', onSelf ? force : -force);
        return `Your ${name_of($object)} ${onSelf ? 'heals' : 'deals'} ${force}${critical ? ', a critical!' : '.'}`;
      </script>
    </perform>
  </methods>
</technique>

<spell>
  <name>Spell</name>
  <shortdesc>A fighting skill that armour can spoil.</shortdesc>
  <parents><parent>technique</parent></parents>
  <attributes><scales_with><get>return 'spell_power';</get></scales_with></attributes>
  <methods>
    <perform>
      <script>
        if (!chance(rpg_get($who, 'spell_failure'))) return $super();
        if (rpg_random(1, 3) > 1) return `Your ${name_of($object)} fizzles against your armour.`;
        const backlash = roughly(rpg_get($object, 'force', $who, $modifier) / 2);
        adjust($who, 'health', -backlash);
        return `Your ${name_of($object)} lashes back through your armour for ${backlash}!`;
      </script>
    </perform>
  </methods>
</spell>

<talent amend="yes">
  <attributes>
    <mana_note><class>figured</class><get>const mana = rpg_get(rpg_get($object, 'subject'), 'mana'); return mana ? ` (${mana} mana)` : '';</get></mana_note>
  </attributes>
  <actions>
    <use>
      <link_title>use!object.mana_note</link_title>
      <shortdesc>!object.summary</shortdesc>
      <allow>
        const technique = rpg_get($object, 'subject');
        return rpg_get($player, 'fighting') && rpg_is_a(technique, 'technique') && rpg_get(technique, 'mana') <= rpg_get($player, 'mana');
      </allow>
      <action>
        const technique = rpg_get($object, 'subject'), foe = rpg_get($player, 'quarry');
        adjust($player, 'mana', -rpg_get(technique, 'mana'));
        rpg_call(foe, 'answer', rpg_call(technique, 'perform', $player, foe, rpg_get($object, 'modifier')));
      </action>
    </use>
  </actions>
</talent>
