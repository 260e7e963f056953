<!-- "drudge test" runs each of these in a new world. -->
<tests>
  <the_fountain_gives_gold>
    <script>
      const ann = join('Ann');
      click(ann, 'fish in fountain');
      assert(rpg_get(ann, 'gold') >= 2, 'Ann should have found gold');
      click(ann, 'go to The Market');
      assert_refused(() => click(ann, 'fish in fountain'));
    </script>
  </the_fountain_gives_gold>

  <!-- This must be true after every step of a test, and of "drudge bots". -->
  <invariant>return rpg_find('hero', { location: 0 }).length === 0 || 'a hero is nowhere';</invariant>
</tests>
