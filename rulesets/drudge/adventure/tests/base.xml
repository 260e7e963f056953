<tests>
  <what_one_takes_is_out_of_the_others_reach>
    <script>
      const ann = join('Ann'), bob = join('Bob'), hat = rpg_object('souwester');
      click(ann, hat, 'take');
      assert_equal(messages(bob).at(-1), 'Ann takes the yellow sou’wester.');
      assert(!sees(bob).includes('yellow sou’wester'));
      assert_refused(() => click(bob, hat, 'take'));
      click(ann, hat, 'drop');
      click(bob, hat, 'take');
      assert_equal(rpg_get(hat, 'location'), bob);
    </script>
  </what_one_takes_is_out_of_the_others_reach>

  <nobody_reaches_into_another_pack>
    <script>
      const ann = join('Ann'), bob = join('Bob');
      const bag = rpg_create('tangible', { name: 'bag', moveable: true, location: ann });
      const coin = rpg_create('tangible', { name: 'coin', moveable: true, location: bag });
      assert(links(ann).includes('take coin'));
      assert_refused(() => click(bob, coin, 'take'));
      click(ann, bag, 'drop');
      click(bob, coin, 'take');
    </script>
  </nobody_reaches_into_another_pack>

  <a_container_never_goes_inside_itself>
    <script>
      const ann = join('Ann');
      const [bag, pouch] = ['bag', 'pouch'].map((name) => rpg_create('container', { name, moveable: true, is_open: true, location: ann }));
      click(ann, 'put pouch in bag');
      assert_equal(links(ann, bag), ['examine bag', 'drop bag', 'close bag']);
      for (const inside of [bag, pouch]) assert_refused(() => rpg_set(bag, 'location', inside), 'You cannot put the bag inside itself.');
    </script>
  </a_container_never_goes_inside_itself>

  <a_key_locks_a_container_that_it_fits>
    <script>
      const ann = join('Ann');
      const box = rpg_create('container', { name: 'box', keyhole: 'tiny', location: rpg_object('quay') });
      assert_refused(() => click(ann, box, 'lock'));
      rpg_create('door_key', { fits: 'tiny', location: ann });
      click(ann, box, 'lock');
      click(ann, box, 'open');
      assert_equal(messages(ann).at(-1), 'You try the box. It is locked.');
    </script>
  </a_key_locks_a_container_that_it_fits>

  <an_invisible_thing_hides_what_it_holds>
    <script>
      const ann = join('Ann'), before = sees(ann);
      const niche = rpg_create('tangible', { name: 'niche', visible: false, location: rpg_object('quay') });
      rpg_create('tangible', { name: 'coin', location: niche });
      assert_equal(sees(ann), before);
    </script>
  </an_invisible_thing_hides_what_it_holds>

  <speech_reaches_the_room_on_one_line_and_no_further>
    <script>
      const ann = join('Ann'), bob = join('Bob'), cat = join('Cat');
      walk(cat, ['The Boathouse']);
      click(ann, 'say', { words: ' Hello\n<b>there</b> ' });
      assert_equal(messages(bob).at(-1), 'Ann says, “Hello <b>there</b>”');
      assert(!messages(cat).join().includes('Hello'));
      assert_refused(() => click(ann, 'say', { words: ' ' }), 'Say what?');
      assert_refused(() => click(ann, bob, 'say', { words: 'Hi' }));
    </script>
  </speech_reaches_the_room_on_one_line_and_no_further>

  <one_who_is_offline_is_unseen_sheds_no_light_and_hears_nothing>
    <script>
      const ann = join('Ann');
      reach_cellar(ann);
      click(ann, 'drop boathook');
      leave(ann);
      assert_equal(rpg_find('boathook'), []);

      const bob = join('Bob');
      walk(bob, ['The Cliff Path', 'Gannet Head', 'The Keeper’s Cottage', 'The Cellar']);
      assert_equal(sees(bob), ['The Cellar', 'trapdoor', 'Bob']);
      join('Ann');
      assert(!messages(ann).join().includes('Bob'));
      assert(sees(bob).includes('cask of lamp oil'));
    </script>
  </one_who_is_offline_is_unseen_sheds_no_light_and_hears_nothing>
</tests>
