<objects>
  <skill id="double_cut">
    <name>Double Cut</name><level>1</level><sprite>art/icons/attack.svg</sprite>
    <description>Once on the way out, and once on the way back.</description>
    <energy>25</energy><swings>2</swings>
  </skill>
  <skill id="war_cry">
    <name>War Cry</name><level>3</level><sprite>art/icons/scared.svg</sprite>
    <description>A scared foe has 35% less attack for 4 turns.</description>
    <energy>30</energy><swings>1</swings><inflicts>scared</inflicts>
  </skill>
  <skill id="venom_dart">
    <name>Venom Dart</name><level>4</level><sprite>art/icons/poisoned.svg</sprite>
    <description>Poison takes 1% of health a turn for 6 turns. Three doses add up.</description>
    <energy>35</energy><swings>1</swings><inflicts>poisoned</inflicts>
  </skill>
  <skill id="mend">
    <name>Mend</name><level>5</level><sprite>art/icons/health.svg</sprite>
    <description>Close your eyes, and your wounds.</description>
    <energy>70</energy><heals>20</heals><cures>true</cures>
  </skill>
  <skill id="frost_touch">
    <name>Frost Touch</name><level>6</level><sprite>art/icons/frozen.svg</sprite>
    <description>A frozen foe has 60% less agility for 4 turns, and often misses.</description>
    <energy>40</energy><swings>1</swings><inflicts>frozen</inflicts>
  </skill>
  <skill id="firebolt">
    <name>Firebolt</name><level>7</level><sprite>art/icons/burned.svg</sprite>
    <description>A burned foe loses 2% of health a turn and 25% of defense, for 3 turns.</description>
    <energy>50</energy><swings>1</swings><inflicts>burned</inflicts>
  </skill>
  <skill id="whirlwind">
    <name>Whirlwind</name><level>9</level><sprite>art/icons/agility.svg</sprite>
    <description>Afterwards, the room goes on turning.</description>
    <energy>80</energy><swings>4</swings>
  </skill>
</objects>
