<place>
  <name>Place</name>
  <shortdesc>Anything that holds things: the camp, a floor, or a delver's pack.</shortdesc>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <contents><name>Contents</name><class>array</class><of>thing</of></contents>
  </attributes>
</place>

<thing>
  <name>Thing</name>
  <shortdesc>Anything that can stand on a map.</shortdesc>
  <attributes>
    <name><name>Name</name><class>text</class></name>
    <sprite><name>Picture</name><class>sprite</class></sprite>
    <glyph><name>Glyph</name><shortdesc>Drawn for players who choose text.</shortdesc><class>text</class><max>1</max></glyph>
    <color><name>Colour of the glyph</name><class>text</class></color>
    <x><name>Column</name><class>number</class></x>
    <y><name>Row</name><class>number</class></y>
    <location>
      <name>Location</name><class>object</class><of>place</of>
      <set>
        rpg_remove_from($current, 'contents', $object);
        rpg_add_to($value, 'contents', $object);
      </set>
    </location>
  </attributes>
</thing>

<functions>
  <adjust>
    <args>$target, $attribute, $by</args>
    <script>rpg_set($target, $attribute, rpg_stored($target, $attribute) + $by);</script>
  </adjust>

  <cell_of>
    <args>$thing</args>
    <script>return { x: rpg_get($thing, 'x'), y: rpg_get($thing, 'y') };</script>
  </cell_of>

  <put_at>
    <args>$thing, $cell</args>
    <script>
      rpg_set($thing, 'x', $cell.x);
      rpg_set($thing, 'y', $cell.y);
    </script>
  </put_at>

  <!-- A diagonal is one step. -->
  <steps_between>
    <args>$one, $other</args>
    <script>return Math.max(Math.abs(rpg_get($one, 'x') - rpg_get($other, 'x')), Math.abs(rpg_get($one, 'y') - rpg_get($other, 'y')));</script>
  </steps_between>

  <only>
    <args>$type, $things</args>
    <script>return $things.filter((thing) => rpg_is_a(thing, $type));</script>
  </only>

  <tell_party>
    <args>$floor, $what</args>
    <script>for (const delver of rpg_get($floor, 'party')) rpg_set_message($what, delver);</script>
  </tell_party>

  <!-- For news that would give a monster away. -->
  <tell_witnesses>
    <args>$thing, $what</args>
    <script>
      const floor = rpg_get($thing, 'location');
      for (const delver of rpg_get(floor, 'party')) {
        if (rpg_sees(floor, delver, $thing, rpg_get(delver, 'sight'))) rpg_set_message($what, delver);
      }
    </script>
  </tell_witnesses>
</functions>
