<!-- How every map looks, in pictures and in text. Cover is the percent of bullets that a tile stops; other solid tiles stop all. -->
<classes>
  <city_blocks>
    <base>grid</base>
    <legend>
      <item key="."><name>street</name><look>·</look><color>#567</color><sprite>art/tiles/street.svg</sprite></item>
      <item key="-"><name>road marking</name><look>-</look><color>#aa7</color><sprite>art/tiles/marking.svg</sprite></item>
      <item key=","><name>floor</name><look>·</look><color>#876</color><sprite>art/tiles/floor.svg</sprite></item>
      <item key="~">
        <name>floodwater</name><look>~</look><color>#48a</color><sprite>art/tiles/puddle.svg</sprite>
        <cost>2</cost>
      </item>
      <item key="#">
        <name>wall</name><color>#99b</color><sprite>art/tiles/wall.svg</sprite>
        <solid>yes</solid><opaque>yes</opaque>
      </item>
      <item key="+">
        <name>door</name><color>#d94</color><sprite>art/tiles/door.svg</sprite>
        <solid>yes</solid><opaque>yes</opaque>
      </item>
      <item key="/"><name>open door</name><color>#d94</color><sprite>art/tiles/doorway.svg</sprite></item>
      <item key="w">
        <name>window</name><look>□</look><color>#8df</color><sprite>art/tiles/window.svg</sprite>
        <solid>yes</solid><data><item key="cover">10</item></data>
      </item>
      <item key="W">
        <name>deep water</name><look>≈</look><color>#36b</color><sprite>art/tiles/water.svg</sprite>
        <solid>yes</solid><data><item key="cover">0</item></data>
      </item>
      <item key="c">
        <name>crate</name><look>■</look><color>#b85</color><sprite>art/tiles/crate.svg</sprite>
        <solid>yes</solid><data><item key="cover">50</item></data>
      </item>
      <item key="v">
        <name>wrecked car</name><look>▬</look><color>#c55</color><sprite>art/tiles/car.svg</sprite>
        <solid>yes</solid><data><item key="cover">60</item></data>
      </item>
      <item key="t">
        <name>table</name><look>π</look><color>#b97</color><sprite>art/tiles/table.svg</sprite>
        <solid>yes</solid><data><item key="cover">35</item></data>
      </item>
      <item key="L">
        <name>street lamp</name><look>†</look><color>#fd8</color><sprite>art/tiles/lamp.svg</sprite>
        <solid>yes</solid><glow>7</glow><glow_color>#f70</glow_color><data><item key="cover">15</item></data>
      </item>
      <item key="M">
        <name>pink neon</name><look>≡</look><color>#f4c</color><sprite>art/tiles/neon-pink.svg</sprite>
        <solid>yes</solid><opaque>yes</opaque><glow>7</glow><glow_color>#f3b</glow_color>
      </item>
      <item key="C">
        <name>blue neon</name><look>≡</look><color>#4ef</color><sprite>art/tiles/neon-blue.svg</sprite>
        <solid>yes</solid><opaque>yes</opaque><glow>7</glow><glow_color>#2cf</glow_color>
      </item>
      <item key="S">
        <name>server rack</name><look>▓</look><color>#5d9</color><sprite>art/tiles/rack.svg</sprite>
        <solid>yes</solid><opaque>yes</opaque><glow>3</glow><glow_color>#3f9</glow_color>
      </item>
    </legend>
  </city_blocks>
</classes>
