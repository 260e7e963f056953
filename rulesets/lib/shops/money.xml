<classes>
  <money><base>number</base><min>0</min></money>
</classes>

<purse>
  <name>Holder of money</name>
  <attributes>
    <gold><name>Gold</name><class>money</class></gold>
  </attributes>
</purse>

<functions>
  <!-- 0 stands for the world at large: pay(0, hero, 5) is a reward, and pay(hero, 0, 5) a fee. -->
  <pay>
    <args>$from, $to, $amount</args>
    <script>
      if (!Number.isSafeInteger($amount) || $amount < 0) rpg_refuse('An amount must be a whole number, and not negative.');
      const held = $from ? rpg_stored($from, 'gold') : Infinity;
      if ($amount > held) rpg_refuse(`That takes ${$amount}, and you have only ${held}.`);
      if ($from === $to) return;
      if ($to && !Number.isSafeInteger(rpg_stored($to, 'gold') + $amount)) rpg_refuse('No purse holds that much.');
      if ($from) rpg_set($from, 'gold', held - $amount);
      if ($to) rpg_set($to, 'gold', rpg_stored($to, 'gold') + $amount);
    </script>
  </pay>
</functions>
