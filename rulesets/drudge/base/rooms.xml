<room>
  <name>Room</name>
  <parents><parent>tangible</parent></parents>
  <attributes>
    <dark>
      <name>Dark</name>
      <shortdesc>Whether it needs something lit to be seen by.</shortdesc>
      <class>boolean</class>
    </dark>
    <dark_description>
      <name>Description in the dark</name>
      <class>text</class><shared>It is too dark to see.</shared>
    </dark_description>
    <dark_sprite><name>Sprite in the dark</name><class>sprite</class></dark_sprite>
    <description><get>return rpg_get($object, 'has_light') ? $value : rpg_get($object, 'dark_description');</get></description>
    <sprite><get>return rpg_get($object, 'has_light') ? $value : rpg_get($object, 'dark_sprite');</get></sprite>
    <has_light>
      <name>Has light</name>
      <class>figured</class>
      <get>return !rpg_get($object, 'dark') || rpg_get($object, 'gives_light');</get>
    </has_light>
    <scene>
      <name>Scene</name>
      <shortdesc>The text and picture at the top of someone's page.</shortdesc>
      <class>figured</class><args>$who</args>
      <get>return { text: rpg_get($object, 'description'), sprite: rpg_get($object, 'sprite') };</get>
    </scene>
  </attributes>
  <actions>
    <examine><link_title>look around</link_title></examine>
  </actions>
  <methods>
    <!-- Runs after someone has come in by an exit. -->
    <on_enter><args>$who</args><script></script></on_enter>
  </methods>
</room>

<exit>
  <name>Way out</name>
  <longdesc>Leads one way, from the room that holds it to its destination.</longdesc>
  <parents><parent>tangible</parent></parents>
  <attributes>
    <destination><name>Destination</name><class>object</class><of>room</of></destination>
    <!-- So that nobody is trapped when the light goes out. -->
    <found_in_dark><shared>1</shared></found_in_dark>
    <obstacle>
      <name>Obstacle</name>
      <shortdesc>Why someone cannot pass just now; empty if they can.</shortdesc>
      <class>figured</class><args>$who</args>
      <get>return '';</get>
    </obstacle>
  </attributes>
  <actions>
    <examine><allow>return rpg_get($object, 'description') !== '' && $super();</allow></examine>
    <go>
      <name>Go</name>
      <link_title>go to !object.destination</link_title>
      <allow>return rpg_get($object, 'destination') !== 0 && rpg_get($object, 'may_handle', $player);</allow>
      <action>
        const obstacle = rpg_get($object, 'obstacle', $player);
        if (obstacle) rpg_set_message(obstacle);
        else rpg_call($object, 'lead', $player);
      </action>
    </go>
  </actions>
  <methods>
    <lead>
      <args>$who</args>
      <script>
        const destination = rpg_get($object, 'destination');
        drudge_tell_others($who, `${drudge_name($who)} leaves by ${drudge_name($object)}.`);
        rpg_set($who, 'location', destination);
        drudge_tell_others($who, `${drudge_name($who)} arrives.`);
        rpg_call(destination, 'on_enter', $who);
      </script>
    </lead>
  </methods>
</exit>
