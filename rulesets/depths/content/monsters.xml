<rat>
  <name>Rat</name>
  <shortdesc>Bold in company, and never alone for long.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>rat</shared></name>
    <sprite><shared>art/rat.svg</shared></sprite>
    <glyph><shared>r</shared></glyph>
    <color><shared>#b98</shared></color>
    <max_health><shared>6</shared></max_health>
    <attack><shared>4</shared></attack>
    <worth><shared>4</shared></worth>
    <behaviours><shared><item>hunt</item><item>wander</item></shared></behaviours>
    <verb><shared>bites</shared></verb>
  </attributes>
</rat>

<bat>
  <name>Bat</name>
  <shortdesc>Darts in, bites, and is gone.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>bat</shared></name>
    <sprite><shared>art/bat.svg</shared></sprite>
    <glyph><shared>b</shared></glyph>
    <color><shared>#a8d</shared></color>
    <max_health><shared>5</shared></max_health>
    <attack><shared>4</shared></attack>
    <worth><shared>5</shared></worth>
    <behaviours><shared><item>dart</item><item>wander</item></shared></behaviours>
    <verb><shared>bites</shared></verb>
    <max_ap><shared>5</shared></max_ap>
    <evasion><shared>25</shared></evasion>
  </attributes>
</bat>

<slime>
  <name>Slime</name>
  <shortdesc>Slow enough to walk away from.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>slime</shared></name>
    <sprite><shared>art/slime.svg</shared></sprite>
    <glyph><shared>j</shared></glyph>
    <color><shared>#7d6</shared></color>
    <max_health><shared>16</shared></max_health>
    <attack><shared>6</shared></attack>
    <worth><shared>7</shared></worth>
    <behaviours><shared><item>hunt</item><item>wander</item></shared></behaviours>
    <verb><shared>burns</shared></verb>
    <max_ap><shared>2</shared></max_ap>
    <evasion><shared>0</shared></evasion>
    <spoils><shared>scraps</shared></spoils>
  </attributes>
</slime>

<goblin>
  <name>Goblin</name>
  <shortdesc>Brave until it bleeds.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>goblin</shared></name>
    <sprite><shared>art/goblin.svg</shared></sprite>
    <glyph><shared>g</shared></glyph>
    <color><shared>#8c5</shared></color>
    <max_health><shared>16</shared></max_health>
    <attack><shared>6</shared></attack>
    <worth><shared>9</shared></worth>
    <behaviours><shared><item>flee</item><item>hunt</item><item>wander</item></shared></behaviours>
    <verb><shared>stabs</shared></verb>
    <max_ap><shared>4</shared></max_ap>
    <spoils><shared>scraps</shared></spoils>
  </attributes>
</goblin>

<goblin_archer>
  <name>Goblin archer</name>
  <shortdesc>Backs away to shoot. Corner it.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>goblin archer</shared></name>
    <sprite><shared>art/goblin_archer.svg</shared></sprite>
    <glyph><shared>a</shared></glyph>
    <color><shared>#cc5</shared></color>
    <max_health><shared>12</shared></max_health>
    <attack><shared>5</shared></attack>
    <worth><shared>10</shared></worth>
    <behaviours><shared><item>snipe</item><item>wander</item></shared></behaviours>
    <verb><shared>shoots</shared></verb>
    <reach><shared>5</shared></reach>
    <spoils><shared>scraps</shared></spoils>
  </attributes>
</goblin_archer>

<spider>
  <name>Spider</name>
  <shortdesc>Waits unseen, and its bite is poison.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>spider</shared></name>
    <sprite><shared>art/spider.svg</shared></sprite>
    <glyph><shared>s</shared></glyph>
    <color><shared>#d66</shared></color>
    <max_health><shared>15</shared></max_health>
    <attack><shared>6</shared></attack>
    <worth><shared>11</shared></worth>
    <behaviours><shared><item>lurk</item><item>hunt</item></shared></behaviours>
    <verb><shared>bites</shared></verb>
    <max_ap><shared>4</shared></max_ap>
    <hidden><shared>yes</shared></hidden>
    <inflicts><shared>poisoned</shared></inflicts>
  </attributes>
</spider>

<skeleton>
  <name>Skeleton</name>
  <shortdesc>Still wears the mail that it was buried in.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>skeleton</shared></name>
    <sprite><shared>art/skeleton.svg</shared></sprite>
    <glyph><shared>z</shared></glyph>
    <color><shared>#eed</shared></color>
    <max_health><shared>26</shared></max_health>
    <attack><shared>9</shared></attack>
    <worth><shared>15</shared></worth>
    <behaviours><shared><item>hunt</item><item>wander</item></shared></behaviours>
    <verb><shared>slashes</shared></verb>
    <armour><shared>2</shared></armour>
    <spoils><shared>scraps</shared></spoils>
  </attributes>
</skeleton>

<ghost>
  <name>Ghost</name>
  <shortdesc>Hard to hit, and its touch costs you a point.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>ghost</shared></name>
    <sprite><shared>art/ghost.svg</shared></sprite>
    <glyph><shared>G</shared></glyph>
    <color><shared>#aef</shared></color>
    <max_health><shared>18</shared></max_health>
    <attack><shared>7</shared></attack>
    <worth><shared>16</shared></worth>
    <behaviours><shared><item>dart</item><item>wander</item></shared></behaviours>
    <verb><shared>chills</shared></verb>
    <max_ap><shared>5</shared></max_ap>
    <evasion><shared>30</shared></evasion>
    <inflicts><shared>chilled</shared></inflicts>
    <glow><shared>2</shared></glow>
    <glow_color><shared>#6af</shared></glow_color>
  </attributes>
</ghost>

<acolyte>
  <name>Acolyte</name>
  <shortdesc>Heals the others. Deal with it first.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>acolyte</shared></name>
    <sprite><shared>art/acolyte.svg</shared></sprite>
    <glyph><shared>p</shared></glyph>
    <color><shared>#c7e</shared></color>
    <max_health><shared>20</shared></max_health>
    <attack><shared>7</shared></attack>
    <worth><shared>17</shared></worth>
    <behaviours><shared><item>mend</item><item>snipe</item><item>wander</item></shared></behaviours>
    <verb><shared>curses</shared></verb>
    <reach><shared>5</shared></reach>
    <spoils><shared>scraps</shared></spoils>
  </attributes>
</acolyte>

<imp>
  <name>Imp</name>
  <shortdesc>Throws fire from a distance.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>imp</shared></name>
    <sprite><shared>art/imp.svg</shared></sprite>
    <glyph><shared>i</shared></glyph>
    <color><shared>#f74</shared></color>
    <max_health><shared>22</shared></max_health>
    <attack><shared>10</shared></attack>
    <worth><shared>20</shared></worth>
    <behaviours><shared><item>flee</item><item>snipe</item><item>wander</item></shared></behaviours>
    <verb><shared>scorches</shared></verb>
    <reach><shared>5</shared></reach>
    <evasion><shared>20</shared></evasion>
    <glow><shared>2</shared></glow>
    <glow_color><shared>#f62</shared></glow_color>
    <spoils><shared>scraps</shared></spoils>
  </attributes>
</imp>

<hound>
  <name>Hound</name>
  <shortdesc>Smells you from afar, and cannot be outrun.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>hound</shared></name>
    <sprite><shared>art/hound.svg</shared></sprite>
    <glyph><shared>h</shared></glyph>
    <color><shared>#e95</shared></color>
    <max_health><shared>32</shared></max_health>
    <attack><shared>12</shared></attack>
    <worth><shared>22</shared></worth>
    <behaviours><shared><item>hunt</item><item>wander</item></shared></behaviours>
    <verb><shared>mauls</shared></verb>
    <max_ap><shared>5</shared></max_ap>
    <senses><shared>12</shared></senses>
  </attributes>
</hound>

<golem>
  <name>Golem</name>
  <shortdesc>Leaves you alone if you keep your distance.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>golem</shared></name>
    <sprite><shared>art/golem.svg</shared></sprite>
    <glyph><shared>Y</shared></glyph>
    <color><shared>#aaa</shared></color>
    <max_health><shared>60</shared></max_health>
    <attack><shared>24</shared></attack>
    <worth><shared>35</shared></worth>
    <behaviours><shared><item>guard</item><item>hunt</item></shared></behaviours>
    <verb><shared>crushes</shared></verb>
    <max_ap><shared>2</shared></max_ap>
    <armour><shared>5</shared></armour>
    <evasion><shared>0</shared></evasion>
    <spoils><shared>scraps</shared></spoils>
  </attributes>
</golem>

<shade>
  <name>Shade</name>
  <shortdesc>A servant of the Hollow King.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>shade</shared></name>
    <sprite><shared>art/shade.svg</shared></sprite>
    <glyph><shared>w</shared></glyph>
    <color><shared>#88a</shared></color>
    <max_health><shared>14</shared></max_health>
    <attack><shared>11</shared></attack>
    <worth><shared>0</shared></worth>
    <behaviours><shared><item>hunt</item><item>wander</item></shared></behaviours>
    <verb><shared>claws</shared></verb>
    <max_ap><shared>4</shared></max_ap>
  </attributes>
</shade>

<hollow_king>
  <name>Hollow King</name>
  <shortdesc>Keeper of the Ember, which has never warmed him.</shortdesc>
  <parents><parent>monster</parent></parents>
  <attributes>
    <name><shared>Hollow King</shared></name>
    <sprite><shared>art/hollow_king.svg</shared></sprite>
    <glyph><shared>K</shared></glyph>
    <color><shared>#fd5</shared></color>
    <max_health><shared>200</shared></max_health>
    <attack><shared>24</shared></attack>
    <worth><shared>150</shared></worth>
    <behaviours><shared><item>guard</item><item>call_shades</item><item>hunt</item></shared></behaviours>
    <verb><shared>smites</shared></verb>
    <max_ap><shared>4</shared></max_ap>
    <armour><shared>4</shared></armour>
    <senses><shared>12</shared></senses>
    <glow><shared>4</shared></glow>
    <glow_color><shared>#f93</shared></glow_color>
  </attributes>
</hollow_king>
