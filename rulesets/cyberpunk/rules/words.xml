<!-- Everything happens on some runner's turn, so it is all told to $player, from their point of view. -->
<functions>
  <!-- "you", "the punk" or "Mother Rust". -->
  <called>
    <args>$who</args>
    <script>
      const name = rpg_get($who, 'name');
      return $who === $player ? 'you' : /^[a-z]/.test(name) ? `the ${name}` : name;
    </script>
  </called>

  <whose>
    <args>$who</args>
    <script>return $who === $player ? 'your' : `${called($who)}'s`;</script>
  </whose>

  <tell>
    <args>$text</args>
    <script>rpg_set_message($text[0].toUpperCase() + $text.slice(1));</script>
  </tell>

  <!-- narrate(punk, 'miss', '.') tells "The punk misses." -->
  <narrate>
    <args>$who, $verb, $rest</args>
    <script>
      const ending = $who === $player ? '' : $verb.endsWith('s') ? 'es' : 's';
      tell(`${called($who)} ${$verb}${ending}${$rest}`);
    </script>
  </narrate>

  <bearing>
    <args>$from, $to</args>
    <script>
      const eighths = Math.round(Math.atan2($to.y - $from.y, $to.x - $from.x) / (Math.PI / 4));
      return ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'].at(eighths);
    </script>
  </bearing>

  <listed>
    <args>$phrases</args>
    <script>return $phrases.filter(Boolean).join(' · ');</script>
  </listed>
</functions>
