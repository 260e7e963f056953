<objects>
  <district id="tower">
    <name>Halcyon Tower</name>
    <description>Halcyon Tower. A pleasant voice says that your visit is important to them.</description>
    <ambient>#667</ambient>
    <map>
      ######################################################
      #,,,,,#,,,,,,,,,,#,,,,,,,,,,,,,,,,,,#,,,,#,,,,#,,,,,,#
      #,t,,,#,,,,,,,,,,#,,,,,,,,,,,,,,,,,,#,,t,#,t,,#,,,,,,#
      #,,,,,#,,,,,t,,,,#,,S,S,,,,,,,,S,S,,#,,,,#,,,,#,,,,,,#
      #,,,,,#,,,,,,,t,,#,,,,,,,,,,,,,,,,,,#,,,,#,,,,#,,,,,,#
      #,,,,,#,,,,,,t,,,#,,,,,,,,,,,,,,,,,,#,,,,#,,,,#,,t,,,#
      #+#####,,,,,,,,,,#,,S,S,,,,,,,,S,S,,#,,,,#,,,,#,,,,t,#
      #,,,,,#,,,,,,,,,,#,,,,,,,,,,,,,,,,,,####+#,,,,+,,,,,,#
      #,,,,,#+##########,,,,,,,,,,,,,,,,,,#,,,,######+######
      #,,t,,#,,,,,,,,,,#,,,,,,,,,,,,,,,,,,#,,,,#,,,,#,,,,,,#
      #,,,,,#,,t,,,,,,,####ww##C++C##ww####,,,,+,,,,+,,,,,,#
      ####+##,,,,,,,,,,#,,,,,,,,,,,,,,,,,,#,,t,#,,,,#,,,,,,#
      #,,,,,####+#######,,,,,,,,,,,,,,,,,,#,,,,#,,,,#,,,,,,#
      #,,,,,#,,,,,,,,,,#,,,,,,,,,,,,,,,,,,#,,,,#,,t,#,t,,t,#
      #,t,,,+,,,,,,t,t,#,,,C,,,,,,,,,,C,,,#,,,,#,,,,#,,,,,,#
      #,,,,,#,,,,,,,,,,#,,,,,tt,,,,tt,,,,,#########+########
      ########+#########,,,,,,,,,,,,,,,,,,#,,,,,,#,,,,#,,,,#
      #,,,,,,,,,,+,,,,,#,,,,,,,,,,,,,,,,,,#,t,,,,+,,,,#,,,,#
      #,,t,,,,,,,#,,,t,#,,,C,,,,,,,,,,C,,,#,,,,,,#,,t,+,,t,#
      #,,,,,,,,,,#,,,,,#,,,,,,,,,,,,,,,,,,#,,,,,,#,,,,#,,,,#
      ####w###+###w#####,,,,,,,,,,,,,,,,,,########+#w##w####
      #,,,,,,,,,,,,,,,,,,,,,,,tttttt,,,,,,,,,,,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,,,,,,C,,,,,,,,,,C,,,,,,,,,,,,,,,,,,,,#
      #,,,,,,,ttt,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,ttt,,,,,,,#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#
      ########wwww##C##wwww####++####wwww##C##wwww##########
      #....................................................#
      #....................................................#
      #...........L.....vv............vv......L............#
      #....................................................#
      #....................................................#
      ######################################################
    </map>
  </district>

  <gate id="tower_exit">
    <location>tower</location><x>4</x><y>29</y>
    <name>metro to Lantern Market</name>
    <leads_to>to_tower</leads_to>
  </gate>
  <auditor id="the_auditor"><location>tower</location><x>27</x><y>4</y></auditor>
  <terminal id="ledger">
    <location>tower</location><x>27</x><y>1</y>
    <name>the Ledger</name>
    <briefing>Take the three keys to the Ledger, at the north end of Halcyon Tower. The Auditor is expecting you.</briefing>
    <outcome>Three keys turn. Your debt counts down to nothing, and then so does your name. You are free. Outside, the rain has stopped, and somewhere a payphone is ringing for someone who could use your help.</outcome>
    <reward>2000</reward>
    <guard>the_auditor</guard>
    <next>payphone</next>
    <wins>yes</wins>
  </terminal>
  <turret><location>tower</location><x>19</x><y>12</y></turret>
  <turret><location>tower</location><x>34</x><y>12</y></turret>
  <riot_guard><location>tower</location><x>23</x><y>23</y></riot_guard>
  <riot_guard><location>tower</location><x>31</x><y>20</y></riot_guard>
  <trooper><location>tower</location><x>27</x><y>13</y></trooper>
  <locker><location>tower</location><x>52</x><y>16</y><loot>big_stash</loot></locker>
  <locker><location>tower</location><x>16</x><y>1</y><loot>big_stash</loot></locker>
  <trooper><location>tower</location><x>47</x><y>23</y></trooper>
  <trooper><location>tower</location><x>44</x><y>7</y></trooper>
  <trooper><location>tower</location><x>8</x><y>5</y></trooper>
  <riot_guard><location>tower</location><x>5</x><y>13</y></riot_guard>
  <riot_guard><location>tower</location><x>13</x><y>15</y></riot_guard>
  <drone><location>tower</location><x>4</x><y>23</y></drone>
  <drone><location>tower</location><x>35</x><y>1</y></drone>
</objects>
