// What the features are timed on. Each subject comes at a usual size and at ten times that.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledNames } from '@drudge/ruleset/sources';
import { writeGeneratedRules } from '../generated.js';

const USUAL = { types: 50, objects: 5000, players: 4, clicks: 60, work: 100 };

const START = `<ruleset><uses>drudge</uses><start>hall</start></ruleset>
<objects>
  <room id="hall"><name>Hall</name></room>
  <kind_1 id="toy"><location>hall</location><moveable>1</moveable></kind_1>
</objects>
<tests><taking><script>click(join('Ann'), rpg_object('toy'), 'take');</script></taking></tests>`;

function generated(folder, types) {
  const ruleset = join(folder, 'generated');
  mkdirSync(ruleset);
  writeGeneratedRules(ruleset, types);
  writeFileSync(join(ruleset, 'ruleset.xml'), START);
  return ruleset;
}

/**
 * `grows` names what is ten times as large the second time: the `rules`, what is `stored` (objects and journal),
 * the `crowd` where players start, or the `work` that a tool is asked for.
 */
export function subjectsAt(scale: number) {
  const size = (name, times = 1) => Math.max(2, Math.round(USUAL[name] * scale * times));
  const sizes = (more) => ({
    objects: 0,
    players: size('players'),
    clicks: size('clicks'),
    work: size('work'),
    ...more,
  });
  const game = (ruleset) => ({
    grows: ['stored', 'crowd', 'work'],
    make: (_, times) =>
      sizes({ ruleset, players: size('players', times), clicks: size('clicks', times), work: size('work', times) }),
  });
  return {
    rules: {
      grows: ['rules'],
      make: (folder, times) => sizes({ ruleset: generated(folder, size('types', times)), types: size('types', times) }),
    },
    objects: {
      grows: ['stored'],
      make: (folder, times) =>
        sizes({ ruleset: generated(folder, 10), objects: size('objects', times), clicks: size('clicks', times) }),
    },
    ...Object.fromEntries(bundledNames().map((name) => [name, game(name)])),
  };
}
