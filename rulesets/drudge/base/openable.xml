<openable>
  <name>Openable thing</name>
  <longdesc>What containers and doors have in common: they open, shut and lock.</longdesc>
  <parents><parent>tangible</parent></parents>
  <attributes>
    <is_open><name>Open</name><class>boolean</class></is_open>
    <locked><name>Locked</name><class>boolean</class></locked>
    <keyhole>
      <name>Keyhole</name>
      <shortdesc>A word that a key's "fits" must match. With none, anyone can unlock it and nobody can lock it.</shortdesc>
      <class>text</class>
    </keyhole>
    <key_held_by>
      <name>Key held by</name>
      <shortdesc>A key to it that someone has to hand, or 0.</shortdesc>
      <class>figured</class><args>$who</args>
      <get>
        const keyhole = rpg_get($object, 'keyhole');
        if (!keyhole) return 0;
        const fits = (thing) => rpg_is_a(thing, 'door_key') && rpg_get(thing, 'fits') === keyhole;
        return drudge_seen_within($who, $who).find(fits) ?? 0;
      </get>
    </key_held_by>
  </attributes>
  <actions>
    <open>
      <name>Open</name>
      <link_title>open !object</link_title>
      <allow>return !rpg_get($object, 'is_open') && rpg_get($object, 'may_handle', $player);</allow>
      <action>
        if (rpg_get($object, 'locked')) return rpg_set_message(`You try ${drudge_name($object)}. It is locked.`);
        rpg_set($object, 'is_open', true);
        drudge_report($player, 'open', 'opens', drudge_name($object));
      </action>
    </open>
    <close>
      <name>Close</name>
      <link_title>close !object</link_title>
      <allow>return rpg_get($object, 'is_open') && rpg_get($object, 'may_handle', $player);</allow>
      <action>
        drudge_report($player, 'close', 'closes', drudge_name($object));
        rpg_set($object, 'is_open', false);
      </action>
    </close>
    <unlock>
      <name>Unlock</name>
      <link_title>unlock !object</link_title>
      <allow>
        return rpg_get($object, 'locked')
          && rpg_get($object, 'may_handle', $player)
          && (!rpg_get($object, 'keyhole') || rpg_get($object, 'key_held_by', $player) !== 0);
      </allow>
      <action>
        rpg_set($object, 'locked', false);
        drudge_report($player, 'unlock', 'unlocks', drudge_name($object));
      </action>
    </unlock>
    <lock>
      <name>Lock</name>
      <link_title>lock !object</link_title>
      <allow>
        return !rpg_get($object, 'locked')
          && !rpg_get($object, 'is_open')
          && rpg_get($object, 'may_handle', $player)
          && rpg_get($object, 'key_held_by', $player) !== 0;
      </allow>
      <action>
        rpg_set($object, 'locked', true);
        drudge_report($player, 'lock', 'locks', drudge_name($object));
      </action>
    </lock>
  </actions>
</openable>

<container>
  <name>Container</name>
  <parents><parent>openable</parent></parents>
  <attributes>
    <shows_contents><get>return rpg_get($object, 'is_open') && $super();</get></shows_contents>
  </attributes>
</container>

<door>
  <name>Door</name>
  <longdesc>One side of a door. Two sides that name each other open, shut and lock together.</longdesc>
  <parents><parent>exit</parent><parent>openable</parent></parents>
  <attributes>
    <other_side><name>Other side</name><class>object</class><of>door</of></other_side>
    <!-- "changed" runs only for a new value, so the two sides do not echo each other for ever. -->
    <is_open>
      <changed>
        const other = rpg_get($object, 'other_side');
        if (other) rpg_set(other, 'is_open', $value);
      </changed>
    </is_open>
    <locked>
      <changed>
        const other = rpg_get($object, 'other_side');
        if (other) rpg_set(other, 'locked', $value);
      </changed>
    </locked>
  </attributes>
  <actions>
    <go><allow>return rpg_get($object, 'is_open') && $super();</allow></go>
  </actions>
</door>

<door_key>
  <name>Key</name>
  <parents><parent>tangible</parent></parents>
  <attributes>
    <moveable><shared>1</shared></moveable>
    <fits>
      <name>Fits</name>
      <shortdesc>The keyhole of the doors and containers that it locks.</shortdesc>
      <class>text</class>
    </fits>
  </attributes>
</door_key>
