<job>
  <name>Job</name>
  <shortdesc>Turns energy into gold, safely and as often as a hero likes, from its level on.</shortdesc>
  <parents><parent>content</parent></parents>
  <attributes>
    <sprite><default>art/icons/job.svg</default></sprite>
    <stat><name>Stat tested</name><class>choice</class><options><item>body</item><item>mind</item><item>soul</item></options></stat>
    <difficulty><name>Difficulty</name><shortdesc>A roll from 1 to the stat must reach this, or the wage is halved.</shortdesc><class>amount</class></difficulty>
    <energy><name>Energy</name><class>amount</class><default>20</default></energy>
    <wage><name>Wage</name><class>amount</class><default>2</default></wage>
    <caption><get>return `${rpg_get($object, 'wage')} gold for ${rpg_get($object, 'energy')} energy, tests ${rpg_get($object, 'stat')}`;</get></caption>
  </attributes>
  <actions>
    <work>
      <action>
        rpg_call($player, 'exert', rpg_get($object, 'energy'));
        const well = rpg_random(1, rpg_get($player, rpg_get($object, 'stat'))) >= rpg_get($object, 'difficulty');
        const wage = Math.floor(rpg_get($object, 'wage') / (well ? 1 : 2));
        rpg_call($player, 'earn', wage);
        rpg_set_message(`${rpg_get($object, 'name')}: ${well ? 'well done' : 'botched'}. You earn ${wage} gold.`);
      </action>
    </work>
  </actions>
</job>

<workplace>
  <name>Workplace</name>
  <shortdesc>Offers each hero the jobs that are open to them.</shortdesc>
  <parents><parent>place</parent></parents>
  <attributes>
    <panels><get>return [{ title: 'Work to be had', objects: up_to_level('job', rpg_get($hero, 'level'), {}) }];</get></panels>
  </attributes>
</workplace>
