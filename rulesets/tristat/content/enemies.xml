<!-- Levels 1 to 3 cause no ailments, so that a new hero learns plain fighting first. -->
<objects>
  <enemy id="bug">
    <name>Bug</name><level>1</level><sprite>art/enemies/bug.svg</sprite>
    <description>As big as a dog, and twice as keen to be fed.</description>
    <best_stat>body</best_stat>
  </enemy>
  <enemy id="cellar_rat">
    <name>Cellar Rat</name><level>1</level><sprite>art/enemies/rat.svg</sprite>
    <description>It has eaten the winter’s cheese and is looking for more.</description>
    <best_stat>mind</best_stat>
  </enemy>
  <enemy id="puffcap">
    <name>Puffcap</name><level>1</level><sprite>art/enemies/puffcap.svg</sprite>
    <description>A mushroom that has been stepped on once too often.</description>
    <best_stat>soul</best_stat>
  </enemy>
  <enemy id="slime">
    <name>Slime</name><level>2</level><sprite>art/enemies/slime.svg</sprite>
    <description>It is delighted to meet you, and would like to dissolve your boots.</description>
    <best_stat>soul</best_stat>
  </enemy>
  <enemy id="cave_bat">
    <name>Cave Bat</name><level>2</level><sprite>art/enemies/bat.svg</sprite>
    <description>All wings, teeth and bad temper.</description>
    <best_stat>mind</best_stat>
  </enemy>
  <enemy id="goblin">
    <name>Goblin</name><level>2</level><sprite>art/enemies/goblin.svg</sprite>
    <description>Small, green, and already counting your money.</description>
    <best_stat>mind</best_stat>
  </enemy>
  <enemy id="skeleton">
    <name>Skeleton</name><level>3</level><sprite>art/enemies/skeleton.svg</sprite>
    <description>Nobody has had the heart to tell it.</description>
    <best_stat>soul</best_stat>
  </enemy>
  <enemy id="grey_wolf">
    <name>Grey Wolf</name><level>3</level><sprite>art/enemies/wolf.svg</sprite>
    <description>It has followed you since the last milestone.</description>
    <best_stat>body</best_stat>
  </enemy>
  <enemy id="bog_toad">
    <name>Bog Toad</name><level>3</level><sprite>art/enemies/toad.svg</sprite>
    <description>It swallowed a sheep on Tuesday and has not moved since.</description>
    <best_stat>body</best_stat>
  </enemy>
  <enemy id="bandit">
    <name>Bandit</name><level>4</level><sprite>art/enemies/bandit.svg</sprite>
    <description>He offers the usual choice, but means to take both.</description>
    <best_stat>mind</best_stat><loot>treasure</loot>
  </enemy>
  <enemy id="giant_spider">
    <name>Giant Spider</name><level>4</level><sprite>art/enemies/spider.svg</sprite>
    <description>Eight legs, six eyes and a well-stocked larder.</description>
    <best_stat>mind</best_stat><inflicts>poisoned</inflicts>
  </enemy>
  <enemy id="ember_imp">
    <name>Ember Imp</name><level>4</level><sprite>art/enemies/imp.svg</sprite>
    <description>Wherever it has been, a haystack is missing.</description>
    <best_stat>soul</best_stat><inflicts>burned</inflicts>
  </enemy>
  <enemy id="ghost">
    <name>Ghost</name><level>5</level><sprite>art/enemies/ghost.svg</sprite>
    <description>It has forgotten who it was, but not that it is angry.</description>
    <best_stat>soul</best_stat><inflicts>scared</inflicts>
  </enemy>
  <enemy id="wild_boar">
    <name>Wild Boar</name><level>5</level><sprite>art/enemies/boar.svg</sprite>
    <description>It knows one tactic, and has never needed another.</description>
    <best_stat>body</best_stat>
  </enemy>
  <enemy id="marsh_adder">
    <name>Marsh Adder</name><level>5</level><sprite>art/enemies/adder.svg</sprite>
    <description>The reeds hiss, and there is no wind.</description>
    <best_stat>mind</best_stat><inflicts>poisoned</inflicts>
  </enemy>
  <enemy id="orc">
    <name>Orc</name><level>6</level><sprite>art/enemies/orc.svg</sprite>
    <description>The dragon pays her by the head.</description>
    <best_stat>body</best_stat>
  </enemy>
  <enemy id="frost_wisp">
    <name>Frost Wisp</name><level>6</level><sprite>art/enemies/wisp.svg</sprite>
    <description>A splinter of last winter that refused to melt.</description>
    <best_stat>soul</best_stat><inflicts>frozen</inflicts>
  </enemy>
  <enemy id="scarecrow">
    <name>Scarecrow</name><level>6</level><sprite>art/enemies/scarecrow.svg</sprite>
    <description>It ran out of crows.</description>
    <best_stat>soul</best_stat><inflicts>scared</inflicts>
  </enemy>
  <enemy id="mimic">
    <name>Mimic</name><level>7</level><sprite>art/enemies/mimic.svg</sprite>
    <description>A chest full of treasure, if you count teeth.</description>
    <best_stat>mind</best_stat><loot>treasure</loot>
  </enemy>
  <enemy id="mummy">
    <name>Mummy</name><level>7</level><sprite>art/enemies/mummy.svg</sprite>
    <description>A king once, and he still expects you to kneel.</description>
    <best_stat>soul</best_stat><inflicts>scared</inflicts>
  </enemy>
  <enemy id="ironback_crab">
    <name>Ironback Crab</name><level>7</level><sprite>art/enemies/crab.svg</sprite>
    <description>It wears what is left of the last knight to try.</description>
    <best_stat>body</best_stat>
  </enemy>
  <enemy id="troll">
    <name>Troll</name><level>8</level><sprite>art/enemies/troll.svg</sprite>
    <description>The bridge fell down years ago. The toll stands.</description>
    <best_stat>body</best_stat>
  </enemy>
  <enemy id="yeti">
    <name>Yeti</name><level>8</level><sprite>art/enemies/yeti.svg</sprite>
    <description>Driven down from the peak by the new tenant.</description>
    <best_stat>body</best_stat><inflicts>frozen</inflicts>
  </enemy>
  <enemy id="living_flame">
    <name>Living Flame</name><level>8</level><sprite>art/enemies/flame.svg</sprite>
    <description>One of the dragon’s sneezes, out on its own.</description>
    <best_stat>soul</best_stat><inflicts>burned</inflicts>
  </enemy>
  <enemy id="minotaur">
    <name>Minotaur</name><level>9</level><sprite>art/enemies/minotaur.svg</sprite>
    <description>He found the way out, and it has not improved his mood.</description>
    <best_stat>body</best_stat>
  </enemy>
  <enemy id="vampire">
    <name>Vampire</name><level>9</level><sprite>art/enemies/vampire.svg</sprite>
    <description>Perfect manners, up to a point. Two points.</description>
    <best_stat>mind</best_stat><inflicts>scared</inflicts>
  </enemy>
  <enemy id="stone_golem">
    <name>Stone Golem</name><level>9</level><sprite>art/enemies/golem.svg</sprite>
    <description>Told to guard this spot by someone who never came back.</description>
    <best_stat>body</best_stat>
  </enemy>
  <enemy id="cyclops">
    <name>Cyclops</name><level>10</level><sprite>art/enemies/cyclops.svg</sprite>
    <description>A poor judge of distance, so he hits everything.</description>
    <best_stat>body</best_stat>
  </enemy>
  <enemy id="gazer">
    <name>Gazer</name><level>10</level><sprite>art/enemies/gazer.svg</sprite>
    <description>It has never blinked first.</description>
    <best_stat>mind</best_stat><inflicts>frozen</inflicts>
  </enemy>
  <enemy id="black_knight">
    <name>Black Knight</name><level>10</level><sprite>art/enemies/knight.svg</sprite>
    <description>He went up the mountain to slay the dragon, and got a better offer.</description>
    <best_stat>soul</best_stat>
  </enemy>
  <enemy id="kraken">
    <name>Kraken</name><level>11</level><sprite>art/enemies/kraken.svg</sprite>
    <description>The lake is much deeper than it looks.</description>
    <best_stat>body</best_stat><inflicts>poisoned</inflicts>
  </enemy>
  <enemy id="lich">
    <name>Lich</name><level>11</level><sprite>art/enemies/lich.svg</sprite>
    <description>He woke the dragon, to see what would happen.</description>
    <best_stat>mind</best_stat><inflicts>scared</inflicts><loot>treasure</loot>
  </enemy>
  <enemy id="phoenix">
    <name>Phoenix</name><level>12</level><sprite>art/enemies/phoenix.svg</sprite>
    <description>It does not mind losing. It has all the time in the world.</description>
    <best_stat>soul</best_stat><inflicts>burned</inflicts>
  </enemy>
  <enemy id="frost_wyrm">
    <name>Frost Wyrm</name><level>12</level><sprite>art/enemies/wyrm.svg</sprite>
    <description>The dragon’s cousin. They do not speak.</description>
    <best_stat>body</best_stat><inflicts>frozen</inflicts>
  </enemy>
  <enemy id="ashen_dragon">
    <name>Ashen Dragon</name><level>13</level><sprite>art/enemies/dragon.svg</sprite>
    <description>The mountain smokes because she is breathing.</description>
    <best_stat>body</best_stat><inflicts>burned</inflicts><loot>hoard</loot><roams>false</roams>
  </enemy>
</objects>
