<delver>
  <name>Delver</name>
  <shortdesc>Someone who has come for the Ember.</shortdesc>
  <parents><parent>creature</parent><parent>place</parent><parent>wearer</parent><parent>customer</parent></parents>
  <attributes>
    <sprite><shared>art/delver.svg</shared></sprite>
    <glyph><shared>@</shared></glyph>
    <color><shared>#fff</shared></color>
    <glow><shared>6</shared></glow>
    <glow_color><shared>#fdb</shared></glow_color>
    <sight><name>Sight</name><class>number</class><shared>7</shared><min>1</min><max>50</max></sight>
    <gold><default>20</default></gold>
    <slots><shared><item>hand</item><item>body</item><item>feet</item><item>neck</item></shared></slots>
    <kit><name>Starts with</name><class>array</class><of>type</of><shared><item>dagger</item><item>healing_draught</item></shared></kit>

    <level><name>Level</name><class>number</class><default>1</default><min>1</min></level>
    <next_level><name>Experience needed</name><class>figured</class><get>return 30 * rpg_get($object, 'level');</get></next_level>
    <experience>
      <name>Experience</name><class>number</class><min>0</min>
      <changed>
        const needed = rpg_get($object, 'next_level');
        if ($value < needed) return;
        adjust($object, 'level', 1);
        rpg_call($object, 'heal', 50);
        rpg_set_message(`You reach level ${rpg_get($object, 'level')}.`, $object);
        rpg_set($object, 'experience', $value - needed);
      </changed>
    </experience>
    <max_health><shared>23</shared><get>return modified($object, 'max_health', $value + 7 * rpg_get($object, 'level'));</get></max_health>
    <attack><shared>2</shared><get>return modified($object, 'attack', $value + rpg_get($object, 'level'));</get></attack>
    <armour><get>return modified($object, 'armour', $value);</get></armour>
    <reach><get>return modified($object, 'reach', $value);</get></reach>
    <max_ap><shared>4</shared><get>return Math.max(1, modified($object, 'action_points', $value));</get></max_ap>

    <deepest><name>Deepest floor</name><class>number</class><default>1</default></deepest>
    <has_ember><name>Carries the Ember</name><class>boolean</class></has_ember>
    <chart><name>Chart in use</name><shortdesc>0 in camp.</shortdesc><class>object</class><of>chart</of></chart>
    <resumes_on><name>Resumes on</name><shortdesc>The floor that they were on when they went offline.</shortdesc><class>object</class><of>floor</of></resumes_on>
    <location>
      <set>
        if (rpg_is_a($current, 'floor')) rpg_remove_from($current, 'party', $object);
        if (rpg_is_a($value, 'floor')) rpg_add_to($value, 'party', $object);
      </set>
      <changed>
        if (rpg_is_a($value, 'floor')) rpg_call($value, 'admit', $object);
        else rpg_set($object, 'chart', 0);
        for (const floor of only('floor', [$current, $value])) {
          // In a restart, a party goes and comes back one by one. The pause keeps that from ending their round.
          if (rpg_get($object, 'resumes_on')) rpg_after(2, floor, 'review');
          else rpg_call(floor, 'review');
        }
      </changed>
    </location>

    <floor>
      <name>Floor</name><shortdesc>0 in camp.</shortdesc><class>figured</class>
      <get>
        const place = rpg_get($object, 'location');
        return rpg_is_a(place, 'floor') ? place : 0;
      </get>
    </floor>
    <may_act><name>May act</name><class>figured</class><get>return !rpg_get($object, 'floor') || rpg_get($object, 'ap') > 0;</get></may_act>
    <eyes>
      <name>View of the map</name><class>figured</class>
      <get>
        const map = rpg_get($object, 'floor'), memory = rpg_get($object, 'chart');
        return map && { map, from: $object, radius: rpg_get($object, 'sight'), ambient: rpg_get(map, 'ambient'), memory, move: 'walk' };
      </get>
    </eyes>
    <in_sight>
      <name>In sight</name><shortdesc>Things of one type, nearest first.</shortdesc><class>figured</class><args>$type</args>
      <get>
        const floor = rpg_get($object, 'floor'), sight = rpg_get($object, 'sight');
        // This is asked at every step, and a few lines cost less than a whole field of view.
        if (!floor || !only($type, rpg_at(floor, $object, sight)).some((thing) => rpg_sees(floor, $object, thing, sight))) return [];
        const steps = new Map(only($type, rpg_seen(rpg_get($object, 'eyes'))).map((thing) => [thing, steps_between($object, thing)]));
        return [...steps.keys()].sort((one, other) => steps.get(one) - steps.get(other));
      </get>
    </in_sight>
    <foes><name>Monsters in sight</name><class>figured</class><get>return rpg_get($object, 'in_sight', 'monster');</get></foes>
  </attributes>
  <methods>
    <on_create>
      <script>
        for (const type of rpg_get($object, 'kit')) rpg_call($object, 'receive', rpg_create(type));
      </script>
    </on_create>
    <!-- Someone who is offline is off the map: neither waited for nor eaten. -->
    <on_leave>
      <script>
        rpg_set($object, 'resumes_on', rpg_get($object, 'floor'));
        rpg_set($object, 'location', rpg_object('camp'));
      </script>
    </on_leave>
    <on_join>
      <script>
        const floor = rpg_get($object, 'resumes_on');
        if (floor) rpg_set($object, 'location', floor);
        rpg_set($object, 'resumes_on', 0);
      </script>
    </on_join>
    <on_destroy>
      <script>
        rpg_set($object, 'location', 0);
        for (const owned of [...rpg_get($object, 'contents'), ...rpg_find('chart', { owner: $object })]) rpg_destroy(owned);
      </script>
    </on_destroy>
    <modifiers_changed><script>adjust($object, 'health', 0);</script></modifiers_changed>
    <take_ember>
      <script>
        rpg_set($object, 'has_ember', true);
        rpg_set_message('The Ember rolls free, and a piece of it leaps into your lantern. Carry it up the rope!', $object);
      </script>
    </take_ember>
    <die>
      <script>
        const floor = rpg_get($object, 'floor'), fee = Math.floor(rpg_get($object, 'gold') / 2);
        pay($object, 0, fee);
        rpg_set($object, 'has_ember', false);
        rpg_call($object, 'make_camp');
        rpg_set_message(`All goes dark. You wake by the fire, and those who hauled you up have taken ${fee} gold.`, $object);
        tell_party(floor, `${rpg_get($object, 'name')} falls, and is hauled up to the camp.`);
      </script>
    </die>
  </methods>
</delver>
