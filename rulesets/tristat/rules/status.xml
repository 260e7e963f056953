<status>
  <name>Status</name>
  <shortdesc>Lasts for some of its bearer's turns, and never past the end of the fight.</shortdesc>
  <parents><parent>effect</parent></parents>
  <attributes>
    <harm><name>Harm each turn</name><shortdesc>Percent of the most health, for each dose.</shortdesc><class>percentage</class></harm>
    <caption>
      <name>Caption</name><class>figured</class>
      <get>return `${rpg_get(rpg_get($object, 'bearer'), 'name')}, turns left: ${rpg_get($object, 'turns_left')}`;</get>
    </caption>
    <tooltip>
      <name>Tooltip</name><class>figured</class>
      <get>
        const harm = rpg_get($object, 'harm') * rpg_get($object, 'stacks');
        return listed([describe_modifiers(rpg_get($object, 'flat'), rpg_get($object, 'percent')), harm && `-${harm}% health a turn`]);
      </get>
    </tooltip>
  </attributes>
  <methods>
    <each_turn>
      <script>
        const bearer = rpg_get($object, 'bearer'), harm = rpg_get($object, 'harm') * rpg_get($object, 'stacks');
        adjust(bearer, 'health', -Math.ceil(rpg_get(bearer, 'max_health') * harm / 100));
      </script>
    </each_turn>
  </methods>
</status>

<ailment>
  <name>Ailment</name>
  <shortdesc>A status that is wished on a foe, and that a cure removes.</shortdesc>
  <parents><parent>status</parent></parents>
</ailment>

<functions>
  <may_leave>
    <args>$status</args>
    <script>return $status && `may leave its target ${rpg_type_get($status, 'name')}`;</script>
  </may_leave>
</functions>
