<!-- Every kind of attribute and hook, for random scripts to run into. -->
<ruleset><player>base</player></ruleset>

<base>
  <attributes>
    <n><class>number</class><default>1</default></n>
    <capped><class>number</class><min>0</min><max>n</max><clamp>yes</clamp></capped>
    <odd><class>number</class><verify>return $value % 2 !== 0;</verify></odd>
    <word><class>text</class><shared>plain</shared></word>
    <mixed><class>number</class></mixed>
    <friend><class>object</class></friend>
    <patron><class>object</class><shared>first</shared></patron>
    <list><class>array</class></list>
    <table><class>map</class><of>base</of></table>
    <contents><class>array</class><of>base</of></contents>
    <location>
      <class>object</class>
      <verify>return $value !== $object;</verify>
      <set>
        rpg_remove_from($current, 'contents', $object);
        if (rpg_get($value, 'n') === 3) throw new Error('half way');
        rpg_add_to($value, 'contents', $object);
      </set>
    </location>
    <health>
      <class>number</class>
      <changed>if ($value === 2) rpg_destroy($object); else rpg_set($object, 'n', rpg_get($object, 'n') + 1);</changed>
    </health>
    <twice><class>figured</class><get>return 2 * rpg_get($object, 'n');</get></twice>
    <level><class>figured</class><get>return Math.round((rpg_get($object, 'twice') + rpg_get($object, 'odd')) / 3);</get></level>
    <own_odd><class>figured</class><get>return rpg_get($object, 'odd') * 2 + rpg_get($object, 'health');</get></own_odd>
    <own_all><class>figured</class><get>return [rpg_get($object, 'own_odd'), rpg_get($object, 'n'), rpg_get($object, 'friend')].join();</get></own_all>
    <sum><class>figured</class><args>$more</args><get>return rpg_get(rpg_get($object, 'friend'), 'n') + $more;</get></sum>
    <name><class>figured</class><get>return `${rpg_get($object, 'word')} ${rpg_get($object, 'level')}`;</get></name>
    <view>
      <class>figured</class>
      <get>
        return [
          { title: 'Me', objects: [$object, ...rpg_get($object, 'contents')], stats: ['own_all', 'capped', 'level', 'friend'] },
          rpg_get($object, 'n') > 1 && { title: 'Plain', objects: rpg_find('base', { word: 'plain' }), actions: ['poke'] },
          { title: 'Mine', objects: rpg_find('base', { friend: 1 }), text: rpg_find('base', { odd: 1, word: 'plain' }).join() },
          { title: 'Held', contents: 1 },
          { title: 'Held by a friend', contents: rpg_get($object, 'friend') || 2 },
          { title: 'All', text: rpg_get($object, 'list').length, objects: rpg_find('base') },
        ];
      </get>
    </view>
  </attributes>
  <actions>
    <poke><allow>return rpg_get($object, 'sum', 1) > 1 || rpg_online($object);</allow></poke>
    <rub><link_title>rub !object.twice</link_title><stamp>return rpg_get($object, 'table');</stamp></rub>
  </actions>
  <methods>
    <bump>
      <args>$by</args>
      <script>
        rpg_set($object, 'n', rpg_get($object, 'level') + 1);
        rpg_set($object, 'odd', $by);
        return rpg_get($object, 'level') + rpg_get($object, 'own_odd');
      </script>
    </bump>
    <on_destroy><script>if (rpg_get($object, 'n') === 4) rpg_refuse('Not now.');</script></on_destroy>
  </methods>
</base>

<derived>
  <parents><parent>base</parent></parents>
  <attributes>
    <n><shared>2</shared></n>
    <mixed><class>text</class><get>return `${$value}!`;</get></mixed>
    <twice><get>return $super() + rpg_get($object, 'capped');</get></twice>
    <list><verify>return $value.length < 3;</verify></list>
    <own><class>boolean</class></own>
  </attributes>
  <methods><bump><script>rpg_add_to($object, 'list', $by); return $super($by + 1);</script></bump></methods>
</derived>

<objects>
  <base id="first"/>
  <derived><friend>first</friend></derived>
  <base><location>first</location></base>
  <derived/>
</objects>
