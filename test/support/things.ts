/** A small ruleset of things in rooms, to which a test adds types, objects and functions. */
export function things(more = '', settings = '<start>hall</start>') {
  return `
<ruleset>${settings}</ruleset>
<types>
  <thing>
    <attributes>
      <name><class>text</class></name>
      <contents><class>array</class><of>thing</of></contents>
      <location>
        <class>object</class>
        <verify>
          for (let at = $value; at; at = rpg_get(at, 'location')) if (at === $object) rpg_refuse('It cannot go inside itself.');
          return true;
        </verify>
        <set>rpg_remove_from($current, 'contents', $object); rpg_add_to($value, 'contents', $object);</set>
      </location>
    </attributes>
  </thing>
  <actor><parents><parent>thing</parent></parents></actor>
  <item>
    <parents><parent>thing</parent></parents>
    <actions>
      <take>
        <link_title>take !object</link_title>
        <allow>return rpg_get($object, 'location') === rpg_get($player, 'location');</allow>
        <action>rpg_set($object, 'location', $player); rpg_set_message('Taken.');</action>
      </take>
      <drop>
        <allow>return rpg_get($object, 'location') === $player;</allow>
        <action>rpg_set($object, 'location', rpg_get($player, 'location'));</action>
      </drop>
    </actions>
  </item>
</types>
<objects>
  <thing id="hall"><name>Hall</name></thing>
  <thing id="yard"><name>Yard</name></thing>
  <item id="coin"><name>coin</name><location>hall</location></item>
</objects>
${more}`;
}

export const [HALL, YARD, COIN] = [1, 2, 3];

/** Adds members to a type of `things`. */
export const amend = (type, { attributes = '', actions = '', methods = '' }) =>
  `<${type} amend="yes"><attributes>${attributes}</attributes><actions>${actions}</actions><methods>${methods}</methods></${type}>`;
