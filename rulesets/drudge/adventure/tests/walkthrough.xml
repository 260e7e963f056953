<!-- Steps that tests share. A function that calls click, join and the like can be used only by tests. -->
<functions>
  <walk>
    <args>$who, $rooms</args>
    <script>for (const room of $rooms) click($who, `go to ${room}`);</script>
  </walk>

  <!-- For a link that another player may have used already, or that must be tried until the dice allow it. -->
  <click_while_offered>
    <args>$who, $title</args>
    <script>while (links($who).includes($title)) click($who, $title);</script>
  </click_while_offered>

  <!-- From the quay, with a lit lantern, a weapon and armour. -->
  <reach_cellar>
    <args>$who</args>
    <script>
      walk($who, ['The Drowned Bell']);
      click($who, 'borrow a lantern');
      click($who, 'light storm lantern');
      walk($who, ['The Quay', 'The Boathouse']);
      click_while_offered($who, 'open sea chest');
      click($who, 'borrow a boathook');
      click($who, 'put on a jacket');
      walk($who, ['The Quay', 'The Cliff Path', 'Gannet Head', 'The Keeper’s Cottage']);
      click_while_offered($who, 'open trapdoor');
      walk($who, ['The Cellar']);
    </script>
  </reach_cellar>

  <enter_tower>
    <args>$who</args>
    <script>
      click($who, 'unlock tower door');
      click($who, 'open tower door');
      walk($who, ['The Foot of the Tower']);
    </script>
  </enter_tower>

  <!-- From the quay, with all that the ending needs. -->
  <reach_wrecker>
    <args>$who</args>
    <script>
      reach_cellar($who);
      click($who, 'fill a can with oil');
      walk($who, ['The Smugglers’ Cave']);
      click_while_offered($who, 'snatch at the key');
      walk($who, ['The Cellar', 'The Keeper’s Cottage', 'Gannet Head']);
      enter_tower($who);
    </script>
  </reach_wrecker>

  <!-- From the foot of the tower to the lamp room, however the dice fall. -->
  <beat_the_wrecker>
    <args>$who</args>
    <script>
      click_while_offered($who, 'attack Wrecker');
      while (!rpg_get($who, 'beat_wrecker')) {
        click($who, 'come round');
        walk($who, ['The Quay', 'The Cliff Path', 'Gannet Head']);
        enter_tower($who);
        click_while_offered($who, 'attack Wrecker');
      }
      walk($who, ['The Lamp Room']);
    </script>
  </beat_the_wrecker>

  <win>
    <args>$who</args>
    <script>
      reach_wrecker($who);
      beat_the_wrecker($who);
      click($who, 'light great lamp');
      assert_equal(messages($who).at(-1), 'The End. You have won!');
    </script>
  </win>
</functions>
