<classes>
  <stonework>
    <base>grid</base>
    <legend>
      <!-- The rules know these five by their glyphs. -->
      <item key="+"><name>door</name><sprite>art/tiles/door.svg</sprite><color>#c84</color><solid>yes</solid><opaque>yes</opaque></item>
      <item key="'"><name>open door</name><sprite>art/tiles/doorway.svg</sprite><color>#c84</color></item>
      <item key="^"><name>rope to the camp</name><sprite>art/tiles/rope.svg</sprite><color>#fe9</color><look>&lt;</look><glow>3</glow><glow_color>#cdf</glow_color></item>
      <item key=">"><name>stairs down</name><sprite>art/tiles/stairs.svg</sprite><color>#fe9</color><glow>1</glow></item>
      <item key="K"><name>throne</name><sprite>art/tiles/throne.svg</sprite><color>#fd5</color><look>_</look></item>

      <!-- Sets of wall, ground and lamp, for a floor's masonry. -->
      <item key="#"><name>brick wall</name><sprite>art/tiles/brick.svg</sprite><color>#b87</color><solid>yes</solid><opaque>yes</opaque></item>
      <item key="."><name>flagstones</name><sprite>art/tiles/flags.svg</sprite><color>#887</color><look>·</look></item>
      <item key="i"><name>candles</name><sprite>art/tiles/candles.svg</sprite><color>#fd8</color><glow>3</glow><glow_color>#fb6</glow_color></item>
      <item key="%"><name>rock</name><sprite>art/tiles/rock.svg</sprite><color>#897</color><look>#</look><solid>yes</solid><opaque>yes</opaque></item>
      <item key=","><name>earth</name><sprite>art/tiles/earth.svg</sprite><color>#775</color><look>·</look></item>
      <item key="m"><name>glowing mushrooms</name><sprite>art/tiles/mushrooms.svg</sprite><color>#6ed</color><look>"</look><glow>3</glow><glow_color>#3db</glow_color></item>
      <item key="="><name>tomb wall</name><sprite>art/tiles/tomb.svg</sprite><color>#89b</color><look>#</look><solid>yes</solid><opaque>yes</opaque></item>
      <item key=":"><name>slabs</name><sprite>art/tiles/slabs.svg</sprite><color>#778</color><look>·</look></item>
      <item key="l"><name>corpse light</name><sprite>art/tiles/wisp.svg</sprite><color>#9bf</color><look>i</look><glow>3</glow><glow_color>#68f</glow_color></item>
      <item key="*"><name>basalt</name><sprite>art/tiles/basalt.svg</sprite><color>#a65</color><look>#</look><solid>yes</solid><opaque>yes</opaque></item>
      <item key=";"><name>ash</name><sprite>art/tiles/ash.svg</sprite><color>#866</color><look>·</look></item>
      <item key="v"><name>glowing vent</name><sprite>art/tiles/vent.svg</sprite><color>#f83</color><look>~</look><glow>3</glow><glow_color>#f62</glow_color></item>
    </legend>
  </stonework>
</classes>
