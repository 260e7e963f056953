<quest>
  <name>Quest</name>
  <shortdesc>A reward for some victories. Each hero may earn it once, from its level on.</shortdesc>
  <parents><parent>content</parent></parents>
  <attributes>
    <sprite><default>art/icons/quest.svg</default></sprite>
    <target><name>Enemy to beat</name><shortdesc>Leave it empty if any will do.</shortdesc><class>object</class><of>enemy</of></target>
    <count><name>How many</name><class>number</class><default>1</default><min>1</min></count>
    <after><name>Only after</name><shortdesc>A quest that must be finished first.</shortdesc><class>object</class><of>quest</of></after>
    <gold><name>Gold</name><class>amount</class></gold>
    <experience><name>Experience</name><class>amount</class></experience>
    <prize><name>Prize</name><class>object</class><of>item</of></prize>
    <epilogue><name>Words at the end</name><class>text</class></epilogue>
    <quarry><name>Quarry</name><class>figured</class><get>return rpg_get(rpg_get($object, 'target'), 'name') || 'any foe';</get></quarry>
    <pay_in_words>
      <name>Reward</name><class>figured</class>
      <get>
        const gold = rpg_get($object, 'gold'), experience = rpg_get($object, 'experience');
        return listed([gold && `${gold} gold`, experience && `${experience} experience`, rpg_get(rpg_get($object, 'prize'), 'name')]) || 'thanks';
      </get>
    </pay_in_words>
    <caption><get>return `${rpg_get($object, 'count')} × ${rpg_get($object, 'quarry')}, for ${rpg_get($object, 'pay_in_words')}`;</get></caption>
  </attributes>
  <methods>
    <on_destroy><script>for (const errand of rpg_find('errand', { quest: $object })) rpg_destroy(errand);</script></on_destroy>
  </methods>
  <actions>
    <accept>
      <link_title>accept !object</link_title>
      <action>rpg_create('errand', { hero: $player, quest: $object }); rpg_set_message(rpg_get($object, 'description'));</action>
    </accept>
  </actions>
</quest>

<errand>
  <name>Quest under way</name>
  <shortdesc>One hero's progress in one quest.</shortdesc>
  <attributes>
    <hero><name>Hero</name><class>object</class><of>hero</of></hero>
    <quest><name>Quest</name><class>object</class><of>quest</of></quest>
    <victories><name>Victories</name><class>number</class></victories>
    <target><name>Enemy to beat</name><class>figured</class><get>return rpg_get(rpg_get($object, 'quest'), 'target');</get></target>
    <name><name>Name</name><class>figured</class><get>return rpg_get(rpg_get($object, 'quest'), 'name');</get></name>
    <sprite><name>Picture</name><class>figured</class><get>return rpg_get(rpg_get($object, 'target') || rpg_get($object, 'quest'), 'sprite');</get></sprite>
    <tooltip><name>Tooltip</name><class>figured</class><get>return rpg_get(rpg_get($object, 'quest'), 'description');</get></tooltip>
    <caption>
      <name>Caption</name><class>figured</class>
      <get>
        const quest = rpg_get($object, 'quest');
        return `${rpg_get(quest, 'quarry')}: ${rpg_get($object, 'victories')} of ${rpg_get(quest, 'count')}`;
      </get>
    </caption>
  </attributes>
  <methods>
    <count_victory>
      <shortdesc>Pays on the spot if that was the last one needed. Gives the lines that tell of it.</shortdesc>
      <args>$kind</args>
      <script>
        const hero = rpg_get($object, 'hero'), quest = rpg_get($object, 'quest'), target = rpg_get($object, 'target');
        if (target && target !== $kind) return [];
        adjust($object, 'victories', 1);
        if (rpg_get($object, 'victories') < rpg_get(quest, 'count')) return [];

        rpg_destroy($object);
        rpg_add_to(hero, 'finished', quest);
        rpg_call(hero, 'earn', rpg_get(quest, 'gold'));
        rpg_call(hero, 'learn', rpg_get(quest, 'experience'));
        // A prize is never left behind, however full the pack.
        if (rpg_get(quest, 'prize')) rpg_call(hero, 'stow', rpg_call(rpg_get(quest, 'prize'), 'copy'));
        return [`Quest done: ${rpg_get(quest, 'name')}. You get ${rpg_get(quest, 'pay_in_words')}.`, rpg_get(quest, 'epilogue')].filter(Boolean);
      </script>
    </count_victory>
  </methods>
  <actions>
    <pursue>
      <name>track one down</name>
      <allow>return rpg_get($object, 'target') !== 0 && !rpg_get($player, 'foe');</allow>
      <action>rpg_call(rpg_object('wilderness'), 'admit', $player); hunt_down($player, rpg_get($object, 'target'));</action>
    </pursue>
  </actions>
</errand>

<hero amend="yes">
  <attributes>
    <errands><name>Quests under way</name><class>figured</class><get>return rpg_find('errand', { hero: $object });</get></errands>
    <finished><name>Finished quests</name><class>array</class><of>quest</of></finished>
  </attributes>
  <methods>
    <on_destroy><script>for (const errand of rpg_get($object, 'errands')) rpg_destroy(errand);</script></on_destroy>
  </methods>
</hero>

<guild>
  <name>Guild</name>
  <shortdesc>Offers each hero the quests that are open to them.</shortdesc>
  <parents><parent>place</parent></parents>
  <attributes>
    <panels>
      <get>
        const finished = rpg_get($hero, 'finished'), taken = rpg_get($hero, 'errands').map((errand) => rpg_get(errand, 'quest'));
        const open = up_to_level('quest', rpg_get($hero, 'level'), {})
          .filter((quest) => ![...finished, ...taken].includes(quest) && [0, ...finished].includes(rpg_get(quest, 'after')));
        const text = `You have finished ${finished.length} of ${rpg_find('quest').length}. More are posted as you rise.`;
        return [{ title: 'Quests', text, objects: open }];
      </get>
    </panels>
  </attributes>
</guild>
