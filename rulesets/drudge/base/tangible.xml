<tangible>
  <name>Thing</name>
  <longdesc>Anything that has a place in the world. Any tangible can hold others.</longdesc>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <article>
      <name>Article</name>
      <shortdesc>Goes before the name in messages. Leave it empty for a proper name.</shortdesc>
      <class>text</class><shared>the</shared>
    </article>
    <description>
      <name>Description</name>
      <shortdesc>Told to whoever examines it.</shortdesc>
      <class>text</class>
    </description>
    <sprite><name>Sprite</name><class>sprite</class></sprite>
    <location>
      <name>Location</name>
      <shortdesc>What holds it directly.</shortdesc>
      <class>object</class><of>tangible</of>
      <verify>
        if ($value === $object || rpg_get($value, 'is_in', $object)) {
          rpg_refuse(`You cannot put ${drudge_name($object)} inside itself.`);
        }
        return true;
      </verify>
      <set>
        if ($value === $current) return;
        rpg_remove_from($current, 'contents', $object);
        rpg_add_to($value, 'contents', $object);
      </set>
    </location>
    <contents>
      <name>Contents</name>
      <shortdesc>What it holds directly. To change this, set each thing's location.</shortdesc>
      <class>array</class><of>tangible</of>
    </contents>
    <moveable><name>Moveable</name><class>boolean</class></moveable>
    <visible><name>Visible</name><class>boolean</class><shared>1</shared></visible>
    <lit>
      <name>Lit</name>
      <shortdesc>Whether it gives light.</shortdesc>
      <class>boolean</class>
    </lit>
    <found_in_dark>
      <name>Found in the dark</name>
      <shortdesc>Whether players can find it with no light.</shortdesc>
      <class>boolean</class>
    </found_in_dark>

    <is_in>
      <name>Is in</name>
      <shortdesc>Whether a place holds it, at any depth.</shortdesc>
      <class>figured</class><args>$location</args>
      <get>
        for (let holder = rpg_get($object, 'location'); holder; holder = rpg_get(holder, 'location')) {
          if (holder === $location) return true;
        }
        return false;
      </get>
    </is_in>
    <is_present>
      <name>Is present</name>
      <class>figured</class>
      <get>return true;</get>
    </is_present>
    <shows_contents>
      <name>Shows its contents</name>
      <shortdesc>Whether someone can see and reach what it holds.</shortdesc>
      <class>figured</class><args>$who</args>
      <get>return rpg_get($object, 'visible');</get>
    </shows_contents>
    <gives_light>
      <name>Gives light</name>
      <shortdesc>Whether it is lit, or lets out the light of something that it holds.</shortdesc>
      <class>figured</class>
      <get>
        if (!rpg_get($object, 'is_present')) return false;
        if (rpg_get($object, 'lit')) return true;
        // A thing that its own holder can see is in the open: a lantern in a hand, but not one in a shut chest.
        if (!rpg_get($object, 'shows_contents', $object)) return false;
        return rpg_get($object, 'contents').some((thing) => rpg_get(thing, 'gives_light'));
      </get>
    </gives_light>
    <may_see>
      <name>May see</name>
      <class>figured</class><args>$who</args>
      <get>
        const place = rpg_get($who, 'location');
        if ($object === $who || $object === place) return true;
        if (!rpg_get($object, 'visible') || !rpg_get($object, 'is_present')) return false;
        for (let holder = rpg_get($object, 'location'); holder; holder = rpg_get(holder, 'location')) {
          // What you carry, you know by touch.
          if (holder === $who) return true;
          if (holder === place) return rpg_get($object, 'found_in_dark') || !rpg_get($who, 'in_darkness');
          if (!rpg_get(holder, 'shows_contents', $who)) return false;
        }
        return false;
      </get>
    </may_see>
    <may_handle>
      <name>May handle</name>
      <shortdesc>Whether someone can see it and is fit to act.</shortdesc>
      <class>figured</class><args>$who</args>
      <get>return rpg_get($who, 'may_act') && rpg_get($object, 'may_see', $who);</get>
    </may_handle>
    <may_take>
      <name>May take</name>
      <class>figured</class><args>$who</args>
      <get>
        return rpg_get($object, 'moveable')
          && rpg_get($object, 'location') !== $who
          && $object !== $who
          && !rpg_get($who, 'is_in', $object)
          && rpg_get($object, 'may_handle', $who);
      </get>
    </may_take>
    <may_drop>
      <name>May drop</name>
      <class>figured</class><args>$who</args>
      <get>
        return rpg_get($object, 'moveable')
          && rpg_get($object, 'location') === $who
          && rpg_get($who, 'location') !== 0
          && rpg_get($who, 'may_act');
      </get>
    </may_drop>
    <in_darkness>
      <name>In darkness</name>
      <shortdesc>Whether what holds it is a room with no light.</shortdesc>
      <class>figured</class>
      <get>
        const place = rpg_get($object, 'location');
        return rpg_is_a(place, 'room') && !rpg_get(place, 'has_light');
      </get>
    </in_darkness>
  </attributes>

  <actions>
    <examine>
      <name>Examine</name>
      <link_title>examine !object</link_title>
      <allow>return rpg_get($object, 'may_see', $player);</allow>
      <action>
        rpg_set_message(rpg_get($object, 'sprite'));
        rpg_set_message(rpg_get($object, 'description') || `You see nothing unusual about ${drudge_name($object)}.`);
      </action>
    </examine>
    <take>
      <name>Take</name>
      <link_title>take !object</link_title>
      <allow>return rpg_get($object, 'may_take', $player);</allow>
      <action>
        rpg_set($object, 'location', $player);
        drudge_report($player, 'take', 'takes', drudge_name($object));
      </action>
    </take>
    <drop>
      <name>Drop</name>
      <link_title>drop !object</link_title>
      <allow>return rpg_get($object, 'may_drop', $player);</allow>
      <action>
        rpg_set($object, 'location', rpg_get($player, 'location'));
        drudge_report($player, 'drop', 'drops', drudge_name($object));
      </action>
    </drop>
    <put>
      <name>Put</name>
      <link_title>put !object in !into</link_title>
      <allow>return rpg_get($object, 'may_drop', $player);</allow>
      <inputs>
        <into>
          <name>Container</name>
          <class>object</class>
          <choices>
            return [$player, rpg_get($player, 'location')]
              .flatMap((holder) => drudge_seen_within(holder, $player))
              .filter((thing) => rpg_is_a(thing, 'container') && rpg_get(thing, 'is_open'))
              .filter((thing) => thing !== $object && !rpg_get(thing, 'is_in', $object));
          </choices>
        </into>
      </inputs>
      <action>
        rpg_set($object, 'location', $into);
        drudge_report($player, 'put', 'puts', `${drudge_name($object)} in ${drudge_name($into)}`);
      </action>
    </put>
  </actions>

  <methods>
    <on_destroy>
      <script>
        // What it held falls out, so that a key never vanishes with its carrier.
        const place = rpg_get($object, 'location');
        for (const thing of rpg_get($object, 'contents')) rpg_try_set(thing, 'location', place);
      </script>
    </on_destroy>
  </methods>
</tangible>
