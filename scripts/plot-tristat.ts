// Redraws the plot in docs/tristat.md from `drudge simulate`. Build first.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { SimulationReport } from '@drudge/protocol/simulation';

const LEVELS = 12;
const RUNS = 1000;
const FIGHTS = `
  const stat = Math.round(($level * 10) / 3);
  const [explorer, hunter] = [1, 2].map(() => rpg_create('hero', each_stat(() => stat)));
  const equal = rpg_pick(rpg_find('enemy', { level: $level }));
  const hunt = hunt_down(hunter, equal) ?? rpg_call(hunter, 'fight_to_the_end');
  return { wilderness: skirmish(explorer).won, hunting: hunt.won };`;
const SERIES = [
  { name: 'wilderness', label: 'in the wilderness', colour: '#1f7a4d', labelAt: 0.8 },
  { name: 'hunting', label: 'hunting an enemy of the same level', colour: '#b5482f', labelAt: 0.55 },
];

const options = ['--vary', `level=2..${LEVELS}`, '--runs', `${RUNS}`, '--seed', '1', '--json'];
const output = execFileSync(process.execPath, ['dist/cli.js', 'simulate', 'tristat', FIGHTS, ...options]);
const { cases }: SimulationReport = JSON.parse(output.toString());

const x = (index: number): number => 80 + index * 52;
const y = (share: number): number => Math.round(290 - share * 240);

const grid = [0, 0.25, 0.5, 0.75, 1].map(
  (share) =>
    `<path d="M60 ${y(share)}H620" stroke="#ddd"/><text x="52" y="${y(share) + 4}" text-anchor="end">${share * 100}%</text>`,
);
const levels = cases.map(
  ({ settings }, index) => `<text x="${x(index)}" y="310" text-anchor="middle">${settings.level}</text>`,
);
const lines = SERIES.map(({ name, label, colour, labelAt }) => {
  const shares = cases.map(({ results }) => results.find((result) => result.name === name)?.mean ?? 0);
  const dots = shares.map((share, index) => `<circle cx="${x(index)}" cy="${y(share)}" r="3.5"/>`);
  const points = shares.map((share, index) => `${x(index)},${y(share)}`).join(' ');
  return `<g fill="${colour}">${dots.join('')}
<polyline points="${points}" fill="none" stroke="${colour}" stroke-width="2"/>
<text x="620" y="${y(labelAt)}" text-anchor="end">${label}</text></g>`;
});

writeFileSync(
  'docs/images/tristat-win-rate.svg',
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 345" width="640" font-family="sans-serif" font-size="13" fill="#333">
<title>Win rate by level</title>
<rect width="640" height="345" fill="#fff"/>
<text x="60" y="28" font-weight="bold">Fights won with even stats, no gear and plain swings (${RUNS} at each point)</text>
${[...grid, ...levels, ...lines].join('\n')}
<text x="340" y="333" text-anchor="middle">the hero’s level</text>
</svg>
`,
);
