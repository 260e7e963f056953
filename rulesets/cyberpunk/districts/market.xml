<objects>
  <district id="market">
    <name>Lantern Market</name>
    <description>Lantern Market. Rain, noodle steam, and a truce that mostly holds.</description>
    <ambient>#447</ambient>
    <music>sound/rain.ogg</music>
    <map>
      ####################################################
      #..................................................#
      #..##########..##########..##########..##########..#
      #..#,,,,,,,,#..#,,,,,,,,#..#,,,,,,,,#..#,,,,,,,,#..#
      #..#,,,,,,,,#..#,,,,,,,,#..#,,,,,,,,#..#,,,,,,,,#..#
      #..#ttt,,,tt#..#ttt,,,tt#..#ttt,,,tt#..#ttt,,,tt#..#
      #..#,,,,,,,,#..#,,,,,,,,#..#,,,,,,,,#..#,,,,,,,,#..#
      #..#,,,,,,,,#..#,,,,,,,,#..#,,,,,,,,#..#,,,,,,,,#..#
      #..#wC#//#ww#..#wM#//#ww#..#wC#//#ww#..#wM#//#ww#..#
      #....................................cc............#
      #............c.....................................#
      #.......L...........L...........L...........L......#
      #..................................................#
      #....~~.....................~~........vv...........#
      #..........................~~~.....................#
      #.--..--..--..--..--..--..--..--..--..--..--..--...#
      #..................................................#
      #.........vv.......................................#
      #.......................ttt........................#
      #..............L...................L...............#
      #..................................................#
      #..###w#C##+#........#+##w##C##........#+#w##C###..#
      #..#,,,,,,,,#........+,,,,,,,,#........#,,,,,,,,#..#
      #..#,,,,,,,,#........#,,c,,c,,#........#,,,,,,,,#..#
      #..#,,,,,t,,#........#,,,,,,,,#........+,,,,,,t,#..#
      #..#,,,,,t,,#........#,,,,,,,,#........#,,,,,,,,#..#
      #..+,,,,,,,,#........#,,,,,,,,#........#,,,,,,,,#..#
      #..##w##w##+#........#w#####+w#........##w#w###+#..#
      #..................................................#
      ####################################################
    </map>
  </district>

  <clinic id="home_clinic">
    <location>market</location><x>19</x><y>5</y>
    <name>Doc Marrow</name>
    <description>Stitches at a credit each. Salvaged limbs are free, if you do not ask whose they were.</description>
  </clinic>
  <clinic id="chop_shop">
    <location>market</location><x>7</x><y>5</y>
    <name>Madame Chrome</name>
    <description>Why wait to lose it? Buy an implant, and fit it from your pack while you are here.</description>
  </clinic>
  <stall id="gun_stall">
    <location>market</location><x>31</x><y>5</y>
    <name>Two-Finger Lou</name>
    <description>Guns, blades and things to put in them. He buys anything, badly.</description>
  </stall>
  <stall id="armour_stall">
    <location>market</location><x>43</x><y>5</y>
    <name>Auntie Kevlar</name>
    <description>Armour by the piece, most of it with only the one hole.</description>
  </stall>
  <locker><location>market</location><x>16</x><y>3</y><loot>starter_stash</loot></locker>
  <terminal id="payphone">
    <location>market</location><x>22</x><y>10</y>
    <name>payphone</name>
    <briefing>A payphone is ringing outside the clinic. It is for you.</briefing>
    <outcome>“Halcyon keeps your debt behind three keys,” says a voice that calls itself Moth. “Get them, and I can burn it. Here is something for bullets.”</outcome>
    <reward>100</reward>
    <next>rust_terminal</next>
  </terminal>
  <gate id="to_stacks">
    <location>market</location><x>2</x><y>17</y>
    <name>metro to the Stacks</name>
    <leads_to>stacks_exit</leads_to>
  </gate>
  <gate id="to_docks">
    <location>market</location><x>17</x><y>24</y>
    <name>metro to the Dry Docks</name>
    <leads_to>docks_exit</leads_to>
  </gate>
  <gate id="to_undercity">
    <location>market</location><x>34</x><y>24</y>
    <name>metro to the Undercity</name>
    <leads_to>undercity_exit</leads_to>
  </gate>
  <gate id="to_tower">
    <location>market</location><x>49</x><y>17</y>
    <name>metro to Halcyon Tower</name>
    <leads_to>tower_exit</leads_to>
  </gate>
  <commuter><location>market</location><x>2</x><y>11</y></commuter>
  <commuter><location>market</location><x>37</x><y>2</y></commuter>
  <commuter><location>market</location><x>45</x><y>19</y></commuter>
  <commuter><location>market</location><x>23</x><y>13</y></commuter>
  <commuter><location>market</location><x>26</x><y>15</y></commuter>
  <commuter><location>market</location><x>48</x><y>12</y></commuter>
  <drifter><location>market</location><x>15</x><y>9</y></drifter>
  <drifter><location>market</location><x>34</x><y>18</y></drifter>
  <drifter><location>market</location><x>42</x><y>14</y></drifter>
</objects>
