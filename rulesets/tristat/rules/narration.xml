<phrasebook>
  <name>Battle text</name>
  <shortdesc>Ways to say one thing. Several of these may share an occasion.</shortdesc>
  <attributes>
    <name><name>Name</name><class>figured</class><get>return rpg_get($object, 'occasion');</get></name>
    <occasion>
      <name>Occasion</name><class>choice</class>
      <options>
        <item>hit</item><item>heavy hit</item><item>blocked</item><item>dodged</item><item>afflicted</item><item>suffering</item>
        <item>victory</item><item>easy victory</item><item>narrow victory</item><item>defeat</item><item>narrow defeat</item><item>draw</item>
      </options>
    </occasion>
    <lines>
      <name>Lines</name>
      <shortdesc>One is picked at random. {attacker}, {defender}, {damage} and {status} are filled in. When a fight ends, the hero is the attacker.</shortdesc>
      <class>array</class><of>text</of>
    </lines>
  </attributes>
</phrasebook>

<functions>
  <in_words>
    <args>$event</args>
    <script>
      const lines = rpg_find('phrasebook', { occasion: $event.occasion }).flatMap((book) => rpg_get(book, 'lines'));
      const words = { ...$event, attacker: rpg_get($event.attacker ?? 0, 'name'), defender: rpg_get($event.defender, 'name') };
      const line = lines.length > 0 ? rpg_pick(lines) : `${$event.occasion}.`;
      return line.replace(/\{(attacker|defender|damage|status)\}/g, (_, key) => words[key] ?? '');
    </script>
  </in_words>

  <!-- A long run of turns would flood the log, so only its end is told. -->
  <narrate>
    <args>$turns, $listener</args>
    <script>
      const told = $turns.slice(-3);
      if ($turns.length > told.length) rpg_set_message(`Blows are traded for ${$turns.length} turns. The last three:`, $listener);
      for (const events of told) rpg_set_message(events.map(in_words).join(' '), $listener);
    </script>
  </narrate>

  <!-- How a fight that has ended went for the first of the two. -->
  <verdict>
    <args>$who, $other</args>
    <script>
      const [mine, theirs] = [$who, $other].map((side) => rpg_get(side, 'health') / rpg_get(side, 'max_health'));
      if (mine === 0) return theirs < 0.15 ? 'narrow defeat' : 'defeat';
      if (theirs > 0) return 'draw';
      if (mine < 0.15) return 'narrow victory';
      return mine > 0.6 ? 'easy victory' : 'victory';
    </script>
  </verdict>
</functions>
