<!-- The dice, ladder, checks and wounds follow FUDGE, by Steffan O'Sullivan. -->
<functions>
  <fudge_roll><script>return rpg_roll('4dF');</script></fudge_roll>

  <!-- The ladder's word for a level. Past either end it counts on: "Superb+1". -->
  <fudge_word>
    <args>$level</args>
    <script>
      if ($level > 3) return `Superb+${$level - 3}`;
      if ($level < -3) return `Terrible${$level + 3}`;
      return ['Terrible', 'Poor', 'Mediocre', 'Fair', 'Good', 'Great', 'Superb'][$level + 3];
    </script>
  </fudge_word>

  <fudge_check>
    <args>$level, $difficulty</args>
    <script>
      const result = $level + fudge_roll();
      return { result, success: result >= $difficulty };
    </script>
  </fudge_check>

  <!-- The relative degree: above 0 the first side wins, below 0 the second, and 0 is a tie. -->
  <fudge_contest>
    <args>$level, $against</args>
    <script>return $level + fudge_roll() - ($against + fudge_roll());</script>
  </fudge_contest>

  <!-- From lightest to worst: the least damage that deals each wound, and how many of it a character can bear. -->
  <fudge_wound_track>
    <script>
      return [
        { name: 'Scratch', damage: 1, boxes: 3, penalty: 0 },
        { name: 'Hurt', damage: 3, boxes: 1, penalty: -1 },
        { name: 'Very Hurt', damage: 5, boxes: 1, penalty: -2 },
        { name: 'Incapacitated', damage: 7, boxes: 1, penalty: -2, disabling: true },
        { name: 'Near Death', damage: 9, boxes: 1, penalty: -2, disabling: true },
      ];
    </script>
  </fudge_wound_track>
</functions>

<classes>
  <fudge_trait><base>number</base><min>-3</min><max>3</max></fudge_trait>
</classes>
