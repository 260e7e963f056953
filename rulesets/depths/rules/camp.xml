<camp>
  <name>Camp</name>
  <shortdesc>Where delvers rest and trade. There are no rounds here.</shortdesc>
  <parents><parent>place</parent><parent>shop</parent></parents>
  <attributes>
    <description><name>Description</name><class>text</class></description>
    <picture><name>Picture</name><class>sprite</class></picture>
    <prize><name>Gold for the Ember</name><class>money</class></prize>
    <victors><name>Latest victors</name><class>array</class><of>text</of></victors>
  </attributes>
</camp>

<winch>
  <name>Winch</name>
  <shortdesc>Lowers you to any floor that you have reached.</shortdesc>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <sprite><name>Picture</name><class>sprite</class></sprite>
    <caption>
      <name>Caption</name><class>figured</class>
      <get>
        return rpg_find('floor')
          .filter((floor) => rpg_get(floor, 'party').length > 0)
          .map((floor) => `${rpg_get(floor, 'party').length} in ${rpg_get(floor, 'name')}`)
          .join(', ') || 'Nobody is below.';
      </get>
    </caption>
  </attributes>
  <actions>
    <ride>
      <name>Ride down</name><link_title>down to !floor</link_title>
      <inputs>
        <floor>
          <name>Floor</name><class>object</class><of>floor</of>
          <choices>
            return rpg_find('floor')
              .filter((floor) => rpg_get(floor, 'depth') <= rpg_get($player, 'deepest'))
              .map((floor) => ({ value: floor, title: rpg_get(floor, 'name') }));
          </choices>
        </floor>
      </inputs>
      <action>rpg_call($player, 'go_down_to', $floor);</action>
    </ride>
  </actions>
</winch>

<offer amend="yes">
  <attributes>
    <caption>
      <name>Caption</name><class>figured</class>
      <get>
        const of = (attribute) => rpg_get($object, 'of_ware', attribute);
        return rpg_types('gear').includes(rpg_get($object, 'sells')) ? describe_modifiers(of('flat'), of('percent')) : of('summary');
      </get>
    </caption>
  </attributes>
</offer>

<delver amend="yes">
  <attributes>
    <wins><name>Embers brought home</name><class>number</class></wins>
    <current_shop><get>return rpg_get($object, 'floor') ? 0 : rpg_object('camp');</get></current_shop>
  </attributes>
  <methods>
    <make_camp>
      <script>
        for (const effect of rpg_get($object, 'effects')) rpg_destroy(effect);
        rpg_call($object, 'heal', 100);
        rpg_set($object, 'location', rpg_object('camp'));
        if (rpg_get($object, 'has_ember')) rpg_call($object, 'win');
      </script>
    </make_camp>
    <win>
      <script>
        const camp = rpg_object('camp'), prize = rpg_get(camp, 'prize');
        rpg_set($object, 'has_ember', false);
        rpg_set($object, 'deepest', 1);
        adjust($object, 'wins', 1);
        pay(0, $object, prize);
        rpg_set(camp, 'victors', [...new Set([rpg_get($object, 'name'), ...rpg_get(camp, 'victors')])].slice(0, 10));
        rpg_set_message({ sound: 'sounds/victory.wav' }, $object);
        rpg_set_message(`You tip the Ember into the fire, and the whole valley grows warm. You have won, and ${prize} gold is yours!`, $object);
      </script>
    </win>
  </methods>
</delver>
