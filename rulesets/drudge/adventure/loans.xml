<!-- Whatever the story needs is lent to each player by a supply, so nobody can walk off with the only one. -->
<loan>
  <name>Borrowed thing</name>
  <parents><parent>tangible</parent></parents>
  <attributes>
    <moveable><shared>1</shared></moveable>
    <borrower><name>Borrower</name><class>object</class><of>traveller</of></borrower>
    <may_take><get>return rpg_get($object, 'borrower') === $who && $super();</get></may_take>
  </attributes>
</loan>

<supply>
  <name>Supply</name>
  <parents><parent>tangible</parent></parents>
  <attributes>
    <lends><name>Lends</name><class>type</class><of>loan</of></lends>
    <offer><name>Link</name><class>text</class></offer>
    <handover><name>Told to the borrower</name><class>text</class></handover>
  </attributes>
  <actions>
    <fetch>
      <name>Fetch</name>
      <link_title>!object.offer</link_title>
      <allow>return rpg_get($object, 'may_handle', $player) && !carried($player, rpg_get($object, 'lends'));</allow>
      <action>
        const type = rpg_get($object, 'lends');
        // One each: the new one replaces any that was mislaid.
        for (const old of rpg_find(type, { borrower: $player })) rpg_destroy(old);
        const thing = rpg_create(type, { borrower: $player, location: $player });
        rpg_set_message(rpg_get($object, 'handover'));
        drudge_tell_others($player, `${drudge_name($player)} comes away with ${drudge_name(thing)}.`);
      </action>
    </fetch>
  </actions>
</supply>

<tide_pool>
  <name>Tide pool</name>
  <parents><parent>supply</parent></parents>
  <actions>
    <fetch>
      <shortdesc>Takes a Fair roll of Agility.</shortdesc>
      <action>
        const { result, success } = fudge_check(rpg_get($player, 'effective', 'agility'), 0);
        rpg_set_message(`You wait for the sea to draw back, and lunge. A ${fudge_word(result)} effort.`);
        if (success) return $super();
        rpg_set_message(rpg_pick([
          'The next wave comes early and fills both your boots. Try again.',
          'Your fist closes on a crab, who has views on the matter. Try again.',
          'You touch cold brass, and the backwash rolls it out of your fingers. Try again.',
        ]));
        drudge_tell_others($player, `${drudge_name($player)} lunges at the pool and gets a faceful of sea.`);
      </action>
    </fetch>
  </actions>
</tide_pool>

<storm_lantern>
  <name>Lantern</name>
  <parents><parent>loan</parent></parents>
  <attributes>
    <name><shared>storm lantern</shared></name>
    <description><shared>Tin and thick glass, with STOLEN FROM THE DROWNED BELL stamped on the base to save time.</shared></description>
    <sprite>
      <shared>adventure/art/icons/lantern.svg</shared>
      <get>return rpg_get($object, 'lit') ? { sprite: 'adventure/art/icons/lantern-lit.svg' } : $value;</get>
    </sprite>
  </attributes>
  <actions>
    <light>
      <name>Light</name>
      <link_title>light !object</link_title>
      <allow>return !rpg_get($object, 'lit') && rpg_get($object, 'may_drop', $player);</allow>
      <action>
        rpg_set($object, 'lit', true);
        drudge_report($player, 'light', 'lights', drudge_name($object));
      </action>
    </light>
    <douse>
      <name>Douse</name>
      <link_title>douse !object</link_title>
      <allow>return rpg_get($object, 'lit') && rpg_get($object, 'may_drop', $player);</allow>
      <action>
        rpg_set($object, 'lit', false);
        drudge_report($player, 'douse', 'douses', drudge_name($object));
      </action>
    </douse>
  </actions>
</storm_lantern>

<boathook>
  <name>Weapon</name>
  <shortdesc>Adds 2 to your offence.</shortdesc>
  <parents><parent>loan</parent><parent>fudge_gear</parent></parents>
  <attributes>
    <name><shared>boathook</shared></name>
    <description><shared>Six feet of ash with an iron beak, made for persuading heavy wet things to go elsewhere.</shared></description>
    <sprite><shared>adventure/art/icons/boathook.svg</shared></sprite>
    <weapon_bonus><shared>2</shared></weapon_bonus>
  </attributes>
</boathook>

<cork_jacket>
  <name>Armour</name>
  <shortdesc>Adds 1 to your defence.</shortdesc>
  <parents><parent>loan</parent><parent>fudge_gear</parent></parents>
  <attributes>
    <name><shared>cork jacket</shared></name>
    <description><shared>Slabs of cork sewn to canvas. It is meant to stop drowning, but it will slow a cutlass too.</shared></description>
    <sprite><shared>adventure/art/icons/jacket.svg</shared></sprite>
    <armour_bonus><shared>1</shared></armour_bonus>
  </attributes>
</cork_jacket>

<oil_can>
  <name>Oil can</name>
  <parents><parent>loan</parent></parents>
  <attributes>
    <name><shared>can of oil</shared></name>
    <description><shared>A gallon of best colza: one night’s light, near enough.</shared></description>
    <sprite><shared>adventure/art/icons/oil-can.svg</shared></sprite>
  </attributes>
</oil_can>

<tower_key>
  <name>Key</name>
  <parents><parent>loan</parent><parent>door_key</parent></parents>
  <attributes>
    <name><shared>tower key</shared></name>
    <description><shared>Brass, as long as your hand, and worn bright by thirty years of the same thumb.</shared></description>
    <sprite><shared>adventure/art/icons/key.svg</shared></sprite>
    <fits><shared>tower</shared></fits>
  </attributes>
</tower_key>

<functions>
  <!-- The thing of that type which was lent to a player, if they have it on them; otherwise 0. -->
  <carried>
    <args>$who, $type</args>
    <script>
      return drudge_seen_within($who, $who).find((thing) => rpg_is_a(thing, $type) && rpg_get(thing, 'borrower') === $who) ?? 0;
    </script>
  </carried>
</functions>
