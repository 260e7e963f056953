<holder>
  <name>Holder</name>
  <shortdesc>A district, or someone with a pack.</shortdesc>
  <attributes>
    <contents><name>Contents</name><class>array</class><of>thing</of></contents>
  </attributes>
</holder>

<thing>
  <name>Thing</name>
  <shortdesc>Anything that can stand on a map.</shortdesc>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <description><name>Description</name><class>text</class></description>
    <tooltip><class>figured</class><get>return rpg_get($object, 'description');</get></tooltip>
    <sprite><name>Picture</name><class>sprite</class></sprite>
    <glyph><name>Glyph</name><shortdesc>Drawn for those who play in text.</shortdesc><class>text</class><max>1</max></glyph>
    <color><name>Colour of the glyph</name><class>text</class><shared>#ccd</shared></color>
    <glow><name>Light, in cells</name><class>number</class><min>0</min><max>20</max></glow>
    <glow_color><name>Colour of the light</name><class>text</class></glow_color>
    <solid><name>In the way</name><class>boolean</class></solid>
    <location>
      <name>Location</name><class>object</class><of>holder</of>
      <set>rpg_remove_from($current, 'contents', $object); rpg_add_to($value, 'contents', $object);</set>
    </location>
    <x><name>Column</name><class>number</class><min>0</min></x>
    <y><name>Row</name><class>number</class><min>0</min></y>
  </attributes>
</thing>

<district>
  <name>District</name>
  <shortdesc>One map of the city. Only runners ever leave it.</shortdesc>
  <parents><parent>holder</parent></parents>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <description><name>Told on arrival</name><class>text</class></description>
    <map><name>Map</name><class>city_blocks</class></map>
    <ambient>
      <name>Light everywhere</name><shortdesc>Below #222, runners can be shot from darkness.</shortdesc>
      <class>text</class><shared>#337</shared>
    </ambient>
    <music><name>Music</name><class>sound</class><shared>sound/pursuit.ogg</shared></music>
  </attributes>
  <methods>
    <close_door>
      <args>$cell</args>
      <script>
        if (rpg_tile($object, $cell).glyph === '/' && rpg_at($object, $cell).length === 0) rpg_set_tile($object, $cell, '+');
      </script>
    </close_door>
  </methods>
</district>

<functions>
  <cell_of>
    <args>$thing</args>
    <script>return { x: rpg_get($thing, 'x'), y: rpg_get($thing, 'y') };</script>
  </cell_of>

  <!-- Between two cells, a diagonal being one. -->
  <steps>
    <args>$from, $to</args>
    <script>return Math.max(Math.abs($from.x - $to.x), Math.abs($from.y - $to.y));</script>
  </steps>

  <put_at>
    <args>$thing, $district, $cell</args>
    <script>
      rpg_set($thing, 'x', $cell.x);
      rpg_set($thing, 'y', $cell.y);
      if (rpg_get($thing, 'location') !== $district) rpg_set($thing, 'location', $district);
    </script>
  </put_at>

  <!-- Gives the turns that it took, or 0 if the cell cannot be entered. Doors open to anyone, and swing shut later. -->
  <step_onto>
    <args>$who, $cell</args>
    <script>
      const district = rpg_get($who, 'location'), tile = rpg_tile(district, $cell);
      if (tile.glyph === '+') {
        rpg_set_tile(district, $cell, '/');
        rpg_after(120, district, 'close_door', $cell);
      } else if (tile.solid) return 0;
      put_at($who, district, $cell);
      return tile.cost;
    </script>
  </step_onto>

  <adjust>
    <args>$who, $attribute, $by</args>
    <script>rpg_set($who, $attribute, rpg_stored($who, $attribute) + $by);</script>
  </adjust>

  <happens>
    <args>$percent</args>
    <script>return $percent > 0 && rpg_random(1, 100) <= $percent;</script>
  </happens>
</functions>
