<!--
  Heroes duel through doubles: copies of their stats and gear, at full health. So a duel needs consent
  but not presence, and it cannot interrupt or hurt anybody. A challenge is a double that holds the stake.
-->
<challenge>
  <name>Challenge</name>
  <shortdesc>A hero's standing offer of one duel.</shortdesc>
  <parents><parent>fighter</parent><parent>purse</parent></parents>
  <attributes>
    <champion><name>Hero</name><class>object</class><of>hero</of></champion>
    <bracket><name>Bracket</name><shortdesc>Its level, stored so that it can be searched by.</shortdesc><class>number</class></bracket>
    <caption><get>return `level ${rpg_get($object, 'level')}, duels won: ${rpg_get(rpg_get($object, 'champion'), 'duels_won')}`;</get></caption>
    <tooltip><get>return listed(['health', 'attack', 'defense', 'agility'].map((stat) => `${stat} ${rpg_get($object, stat)}`));</get></tooltip>
  </attributes>
  <methods>
    <on_destroy>
      <shortdesc>Whatever it still holds goes back to its hero.</shortdesc>
      <script>pay($object, rpg_get($object, 'champion'), rpg_get($object, 'gold'));</script>
    </on_destroy>
  </methods>
  <actions>
    <withdraw>
      <link_title>withdraw !object.gold gold</link_title>
      <allow>return rpg_get($object, 'champion') === $player;</allow>
      <action>rpg_destroy($object);</action>
    </withdraw>
    <duel>
      <link_title>duel for !object.gold gold</link_title>
      <shortdesc>Match the stake. The winner takes both.</shortdesc>
      <allow>
        return rpg_get($object, 'champion') !== $player && fair_levels(rpg_get($player, 'level')).includes(rpg_get($object, 'bracket'));
      </allow>
      <action>
        const stake = rpg_get($object, 'gold'), mine = make_double($player, stake);
        const sides = goes_first(mine, $object) ? [mine, $object] : [$object, mine];
        const turns = trade_blows(sides[0], sides[1], turn_limit());
        const standing = sides.filter((side) => rpg_get(side, 'health') > 0), winner = standing.length === 1 ? standing[0] : 0;
        const result = winner ? `${rpg_get(winner, 'name')} wins the duel, and ${stake} gold.` : 'The stakes are returned.';

        for (const [side, other] of [sides, sides.toReversed()]) {
          const hero = rpg_get(side, 'champion');
          narrate(turns, hero);
          const report = `${in_words({ occasion: verdict(side, other), attacker: side, defender: other })}\n${result}`;
          rpg_call(hero, 'announce', report);
          if (side !== winner) continue;
          pay(other, side, stake);
          adjust(hero, 'duels_won', 1);
        }
        for (const side of sides) rpg_destroy(side);
      </action>
    </duel>
  </actions>
</challenge>

<arena>
  <name>Arena</name>
  <shortdesc>Where players post challenges and take them up.</shortdesc>
  <parents><parent>place</parent></parents>
  <attributes>
    <own_links><get>return ['post', ...$super()];</get></own_links>
    <panels>
      <get>
        const open = newest(challenges_for($hero));
        return [
          listing('Your challenge', rpg_get($hero, 'challenges'), {}),
          { title: 'Challengers', text: open.length === 0 && 'Nobody within two levels of you has posted a challenge.', objects: open },
        ];
      </get>
    </panels>
  </attributes>
  <actions>
    <post>
      <name>post a challenge</name>
      <shortdesc>A double of you, as you are now, waits for one duel, even while you are away.</shortdesc>
      <allow>return rpg_get($player, 'challenges').length === 0;</allow>
      <inputs><stake><name>Stake in gold</name><class>amount</class><default>0</default></stake></inputs>
      <action>make_double($player, $stake);</action>
    </post>
  </actions>
</arena>

<hero amend="yes">
  <attributes>
    <duels_won><name>Duels won</name><class>number</class></duels_won>
    <challenges><name>Challenge posted</name><class>figured</class><get>return rpg_find('challenge', { champion: $object });</get></challenges>
  </attributes>
  <methods>
    <on_destroy><script>for (const challenge of rpg_get($object, 'challenges')) rpg_destroy(challenge);</script></on_destroy>
  </methods>
</hero>

<functions>
  <make_double>
    <args>$hero, $stake</args>
    <script>
      const double = rpg_create('challenge', {
        name: rpg_get($hero, 'name'),
        sprite: rpg_get($hero, 'sprite'),
        champion: $hero,
        bracket: rpg_get($hero, 'level'),
        ...each_stat((stat) => rpg_get($hero, stat)),
      });
      pay($hero, double, $stake);
      for (const gear of rpg_get($hero, 'worn')) rpg_call(double, 'stow', rpg_call(gear, 'copy'));
      return double;
    </script>
  </make_double>

  <challenges_for>
    <args>$hero</args>
    <script>
      const own = rpg_get($hero, 'challenges');
      return fair_levels(rpg_get($hero, 'level'))
        .flatMap((bracket) => rpg_find('challenge', { bracket }))
        .filter((challenge) => !own.includes(challenge));
    </script>
  </challenges_for>
</functions>
