<objects>
  <district id="undercity">
    <name>The Undercity</name>
    <description>The Undercity. The drains are full of people who could not keep up the payments on their bodies.</description>
    <ambient>#344</ambient>
    <map>
      ################################################################
      ######C##################M##########################C###########
      ##,,,,,,,,,#########,,,,,,,,,,,,############,,,,,,,,,,,,,,,,####
      ##,,,,,,,,,#########,,,,,,,,,,,,############,,,,,,,,,,,,,,,,####
      ##,,,,,c,,,.........,,,,,c,,,,,,############,,,,,,,,,,,,,,,,####
      ##,,,,,,,,,~~~~~~~~~,,,,,,,,,,,,............,,,,,WWWWWW,,,,,####
      ##,,,,,c,,,.........,,,,,,,,,,,,~~~~~~~~~~~~,,,,,WWWWWW,,c,,####
      ##,,,,,,,,,#########,,,,,,,,,,,,............,,c,,,,,,,,,,,,,####
      ######.~.###########,,,,,,,,,,,,############,,,,,,,,,,c,,,,,####
      ######.~.##################.~.##############,,,,,,,,,,,,,,,,####
      ######.~.##################.~.#####################.~.##########
      ######.~.##################.~.#####################.~.##########
      ######.~.##################.~.#####################.~.##########
      ######.~.##################.~.#####C###############.~.##########
      ###,,,,,,,,,,###########,,,,,,,,,,,,,,#############.~.##########
      ###,,,,,,,,,,###########,,,,,,,,,,,,,,#############.~.##########
      ###,,,,,,,,,,###########,,,,,,,,,,,,,,..............~.##########
      ###,,,,,,,,,,...........,,,,WWWWWW,,,,~~~~~~~~~~~~~.~.##########
      ##M,,,,,,,,,,~~~~~~~~~~~,,,,WWWWWW,,,,..............~.##########
      ###,,,,,,,,,,...........,,,,,,,,,,,,,,#############.~.##########
      ###,,,,,,,,,,###########,,,,,,,,,,,,,,#############.~.##########
      ###,,,,,,,,,,###########,,,,,,,,,,,,,,#############.~.##########
      ########.~.###################.~.############,,,,,,,,,,,,,,,,,##
      ########.~.###################.~.############,c,,,,,,,,,,,,,,,##
      ########.~.###################.~.############,,,,,,,,,,,,,,,,,##
      ########.~.###################.~.############,,,ttt,,,,ttt,,,,##
      ########.~.###################.~.############,,,,,,,,,,,,,,,,,##
      ####,,,,,,,,,,,,,,#######,,,,,,,,,,##########,,,,,,,,,,,,,,,,,##
      ####,,c,,,,c,,,,,,#######,,,,,,,,,,##########,,,ttt,,,,ttt,,,,##
      ####,,,,,,,,,,,,,,.......,,,c,,,,,,..........,,,,,,,,,,,,,,,,,##
      ####,,,,,,,,,,c,,,~~~~~~~,,,,,,,,,,~~~~~~~~~~,,,,,,,,,,,,,,c,,##
      ####,,,,,,,,,,,,,,.......,,,,,,,,,,..........,,,,,,,,,,,,,,,,,##
      ####,,,,,,,,,,,,,,#######,,,,,,,,,,##########,,,,,,,,,,,,,,,,,##
      ####,,,,,,,,,,,,,,###########################,,,,,,,S,,,S,,,,,##
      ##########C#######################################M#######M#####
      ################################################################
    </map>
  </district>

  <gate id="undercity_exit">
    <location>undercity</location><x>4</x><y>3</y>
    <name>metro to Lantern Market</name>
    <leads_to>to_undercity</leads_to>
  </gate>
  <saint_solder id="solder"><location>undercity</location><x>54</x><y>31</y></saint_solder>
  <terminal id="solder_terminal">
    <location>undercity</location><x>54</x><y>33</y>
    <name>altar of dead screens</name>
    <briefing>Saint Solder worships the third key, in the far south-east of the Undercity.</briefing>
    <outcome>Every screen on the altar shows your face, and then the third key. “Now the tower,” says Moth. “Spend it all. You will not need savings either way.”</outcome>
    <reward>1300</reward>
    <guard>solder</guard>
    <next>ledger</next>
  </terminal>
  <locker><location>undercity</location><x>44</x><y>2</y><loot>big_stash</loot></locker>
  <locker><location>undercity</location><x>25</x><y>27</y><loot>big_stash</loot></locker>
  <ghoul><location>undercity</location><x>50</x><y>4</y></ghoul>
  <ghoul><location>undercity</location><x>10</x><y>16</y></ghoul>
  <ghoul><location>undercity</location><x>46</x><y>22</y></ghoul>
  <ghoul><location>undercity</location><x>22</x><y>7</y></ghoul>
  <ghoul><location>undercity</location><x>28</x><y>3</y></ghoul>
  <ghoul><location>undercity</location><x>53</x><y>9</y></ghoul>
  <ghoul><location>undercity</location><x>5</x><y>33</y></ghoul>
  <ghoul><location>undercity</location><x>30</x><y>15</y></ghoul>
  <ghoul><location>undercity</location><x>35</x><y>31</y></ghoul>
  <ghoul><location>undercity</location><x>58</x><y>8</y></ghoul>
  <ghoul><location>undercity</location><x>23</x><y>19</y></ghoul>
  <hound><location>undercity</location><x>7</x><y>28</y></hound>
  <hound><location>undercity</location><x>52</x><y>25</y></hound>
  <hound><location>undercity</location><x>53</x><y>17</y></hound>
</objects>
