<objects>
  <district id="docks">
    <name>The Dry Docks</name>
    <description>The Dry Docks, which are not. Something with steel claws is pacing between the containers.</description>
    <ambient>#357</ambient>
    <map>
      ########################################################################
      #......................................................................#
      #........##w######Cw######.cc.#####C##+#####w##....#w##w############...#
      #........#,,,,,#,,,,,,,,,#....#,,,,,,,,,#,,,,,#....#,,,,,,,,#,,,,,,#...#
      #........#,,,,,#,,,,,,,,,#....+,,,,c,t,,#,,,,,#....#,,,,,,,,#,,,,,,#...#
      #........#,,,,,#,,c,,,,,,#....#,,,,,,,,,#,,,,,#....#,,,,,,,,#,,,c,,#...#
      #........#,,,,,#,,,,,,,,,+....#,,,,,,,,,+,c,,,#....+,,,,,,,,#,,,,,,#...#
      #........#,c,,,#,,,,c,c,,#....#,,,,,,,,,#,,,c,#....#,,c,,,,,+,,,,,,#...#
      #........#,,,,,#,,,,,,,,,#....#,,,,,,,,,#,,,,,#....#,c,,,,,,#,,t,,,#...#
      #........#,c,,,#,,,,,,,,,#....#,,,c,,,,,#,,,,,#....#,,,c,,,,#,,,,,,#...#
      #........#,,,,,+,,,,,,,,,#....#,,,,,,,,,#,,,,,#....#,,,,,,,,#,,,,,,#...#
      #........#w##w###+########....###ww######+#####.cc.#####wCw##+######...#
      #..........................cc..........................................#
      #.....cc...............................................cc..............#
      #......................................................................#
      #...........................######.......c.............................#
      #.........######..~~~.......######............######.c...cc.cc.........#
      #.........######..............................######...................#
      #.....................~~~.~~~..........................................#
      #...............c......................c..................######..c....#
      #.........cc........######....~~~.........................######.......#
      #...................######............######......cc...................#
      #.....~~~...c..................cc.....######...........................#
      #..................cc...cc.............................................#
      #.......................................cc.............................#
      #..........................c.....c.............c....cc.................#
      #..cc.L.........c....cc.L.................L......c......L..............#
      #......................................c..................,,,..........#
      #.........................................................,,,..........#
      #WWWWWWWWWWW,,,,WWWWWWWWWWWWWWWWWW,,,,WWWWWWWWWWWWWW##w#C##+##w###w##WW#
      #WWWWWWWWWWW,,,,WWWWWWWWWWWWWWWWWW,,,,WWWWWWWWWWWWWW#,,,,,,,,,,,,,,,#WW#
      #WWWWWWWWWWW,,,,WWWWWWWWWWWWWWWWWW,,,,WWWWWWWWWWWWWW#,,,,,,,,,t,,,,,#WW#
      #WWWWWWWWWWW,,,,WWWWWWWWWWWWWWWWWW,,,,WWWWWWWWWWWWWW#,,cc,,,,,,,,,,,#WW#
      #WWWWWWWWWWW,,,,WWWWWWWWWWWWWWWWWW,,,,WWWWWWWWWWWWWW#,,,,,,,,,,,,,,,#WW#
      #WWWWWWWWWWW,,,,WWWWWWWWWWWWWWWWWW,,,,WWWWWWWWWWWWWW#,,,,,,,,,,,,,,,#WW#
      #WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW#################WW#
      #WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW#
      ########################################################################
    </map>
  </district>

  <gate id="docks_exit">
    <location>docks</location><x>3</x><y>13</y>
    <name>metro to Lantern Market</name>
    <leads_to>to_docks</leads_to>
  </gate>
  <harbourmaster id="voss"><location>docks</location><x>64</x><y>33</y></harbourmaster>
  <terminal id="voss_terminal">
    <location>docks</location><x>67</x><y>33</y>
    <name>customs computer</name>
    <briefing>Harbourmaster Voss has the second key, on his barge at the east end of the Dry Docks.</briefing>
    <outcome>The second key is filed under “fruit”. Moth laughs. “The last one went down a drain. Take something that hits hard.”</outcome>
    <reward>800</reward>
    <guard>voss</guard>
    <next>solder_terminal</next>
  </terminal>
  <locker><location>docks</location><x>53</x><y>30</y><loot>small_stash</loot></locker>
  <locker><location>docks</location><x>16</x><y>3</y><loot>small_stash</loot></locker>
  <locker><location>docks</location><x>66</x><y>3</y><loot>big_stash</loot></locker>
  <smuggler><location>docks</location><x>16</x><y>27</y></smuggler>
  <smuggler><location>docks</location><x>20</x><y>18</y></smuggler>
  <smuggler><location>docks</location><x>28</x><y>20</y></smuggler>
  <smuggler><location>docks</location><x>45</x><y>5</y></smuggler>
  <smuggler><location>docks</location><x>34</x><y>28</y></smuggler>
  <smuggler><location>docks</location><x>66</x><y>14</y></smuggler>
  <smuggler><location>docks</location><x>24</x><y>4</y></smuggler>
  <hound><location>docks</location><x>58</x><y>22</y></hound>
  <hound><location>docks</location><x>50</x><y>11</y></hound>
  <hound><location>docks</location><x>44</x><y>19</y></hound>
  <hound><location>docks</location><x>35</x><y>13</y></hound>
  <drone><location>docks</location><x>44</x><y>12</y></drone>
  <drone><location>docks</location><x>46</x><y>26</y></drone>
  <drone><location>docks</location><x>33</x><y>20</y></drone>
  <drifter><location>docks</location><x>60</x><y>12</y></drifter>
  <drifter><location>docks</location><x>11</x><y>21</y></drifter>
  <drifter><location>docks</location><x>70</x><y>10</y></drifter>
</objects>
