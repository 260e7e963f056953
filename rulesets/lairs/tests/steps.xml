<!-- Steps that tests share. -->
<functions>
  <found>
    <args>$name, $faction</args>
    <script>const who = join($name); click(who, rpg_object($faction), 'swear'); return who;</script>
  </found>

  <record><args>$who, $key</args><script>return record_of($who, rpg_object($key));</script></record>

  <of_lair><args>$who, $attribute</args><script>return rpg_get(rpg_get($who, 'lair'), $attribute);</script></of_lair>

  <!-- A lair of level 3, with 20 goblins, 9 wolves and others at home, and 60 supplies. -->
  <establish>
    <args>$name, $faction</args>
    <script>
      const who = found($name, $faction), lair = rpg_get(who, 'lair');
      earn(who, 1200);
      for (const key of ['warren', 'kennels']) click(who, lair, 'invest', { structure: record(who, key), gold: 600 });
      advance(240);
      rpg_set(lair, 'supplies', 60);
      click(who, 'War Room');
      return who;
    </script>
  </establish>

  <finish_siege>
    <args>$who</args>
    <script>while (expedition_of(rpg_get($who, 'lair'), 'siege')) advance(30);</script>
  </finish_siege>

  <heard><args>$who, $words</args><script>return messages($who).some((text) => text.includes($words));</script></heard>
</functions>
