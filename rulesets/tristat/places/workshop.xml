<monster>
  <name>Player's monster</name>
  <shortdesc>An enemy with fixed stats, made by a player.</shortdesc>
  <parents><parent>enemy</parent></parents>
  <attributes>
    <maker><name>Maker</name><class>object</class><of>hero</of></maker>
    <body><name>Body</name><class>stat</class><default>4</default><min>4</min></body>
    <mind><name>Mind</name><class>stat</class><default>4</default><min>4</min></mind>
    <soul><name>Soul</name><class>stat</class><default>4</default><min>4</min></soul>
    <!-- Nobody meets another player's picture or words without going to look. -->
    <roams><default>false</default></roams>
    <description><get>return $value || `Made by ${rpg_get(rpg_get($object, 'maker'), 'name')}.`;</get></description>
    <caption><get>return listed([$super(), ...stat_names().map((stat) => `${stat} ${rpg_get($object, stat)}`)]);</get></caption>
  </attributes>
  <methods>
    <roll_stats><script>return each_stat((stat) => rpg_get($object, stat));</script></roll_stats>
  </methods>
  <actions>
    <unmake>
      <link_title>unmake !object</link_title>
      <allow>return rpg_get($object, 'maker') === $player;</allow>
      <action>rpg_destroy($object);</action>
    </unmake>
  </actions>
</monster>

<workshop>
  <name>Workshop</name>
  <shortdesc>Where players make monsters, and fight each other's.</shortdesc>
  <parents><parent>place</parent></parents>
  <attributes>
    <own_links><get>return ['make', ...$super()];</get></own_links>
    <panels>
      <get>
        const own = rpg_get($hero, 'monsters');
        const others = newest(fair_levels(rpg_get($hero, 'level')).flatMap((level) => rpg_find('monster', { level })).filter((monster) => !own.includes(monster)));
        return [
          { title: 'Your monsters', text: `You may keep three. The stats of each may add up to ${rpg_get($hero, 'total')}, as yours do.`, objects: own },
          listing('Made by others', others, {}),
        ];
      </get>
    </panels>
  </attributes>
  <actions>
    <make>
      <name>make a monster</name>
      <shortdesc>Each stat is at least 4, and at most half of the three together.</shortdesc>
      <allow>return rpg_get($player, 'monsters').length < 3;</allow>
      <inputs>
        <name><name>Name</name><class>text</class><max>30</max><verify>return /\S/.test($value) || rpg_refuse('A monster needs a name.');</verify></name>
        <body><name>Body</name><class>stat</class><default>4</default><min>4</min></body>
        <mind><name>Mind</name><class>stat</class><default>4</default><min>4</min></mind>
        <soul><name>Soul</name><class>stat</class><default>4</default><min>4</min></soul>
        <picture><name>Picture</name><class>sprite</class><default>art/enemies/homunculus.svg</default></picture>
      </inputs>
      <action>
        const total = $body + $mind + $soul, budget = rpg_get($player, 'total');
        if (total > budget) rpg_refuse(`Those stats add up to ${total}, and your budget is ${budget}.`);
        // All mind and no health would be a high level's reward for one swing.
        if (2 * Math.max($body, $mind, $soul) > total) rpg_refuse('No stat may be more than half of the three together.');
        const name = $name.trim().replace(/\s+/g, ' ');
        rpg_create('monster', { name, sprite: $picture, maker: $player, level: level_of(total), body: $body, mind: $mind, soul: $soul });
        rpg_set_message(`${name} climbs out of the vat.`);
      </action>
    </make>
  </actions>
</workshop>

<hero amend="yes">
  <attributes>
    <monsters><name>Monsters made</name><class>figured</class><get>return rpg_find('monster', { maker: $object });</get></monsters>
  </attributes>
  <methods>
    <on_destroy><script>for (const monster of rpg_get($object, 'monsters')) rpg_destroy(monster);</script></on_destroy>
  </methods>
</hero>

<functions>
  <!-- Keeps a page short in an old world. A search finds the rest. -->
  <newest>
    <args>$objects</args>
    <script>return $objects.toSorted((a, b) => b - a).slice(0, 12);</script>
  </newest>
</functions>
