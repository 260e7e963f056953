import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { clicks } from './clicks.js';
import { battles, looks, moves, ticks } from './loops.js';
import { whole } from './measure.js';
import { plot } from './plot.js';
import { reshaped } from './reshaped.js';

/** Each workload, its name in the peer's results, and the ratio that is aimed at. */
const WORKLOADS = {
  clicks: [clicks, 'w5_wire', 2],
  battles: [battles, 'w3_battle', 4],
  looks: [looks, 'w2_look', 2],
  moves: [moves, 'w1_take_drop', 1],
  ticks: [ticks, 'w4_tick', 1],
};

const command = new Command('bench')
  .argument('[workloads...]', `any of ${Object.keys(WORKLOADS).join(', ')}; all by default`)
  .option('--wide', 'time every feature at two sizes instead; name parts, such as admin, or subjects, such as rules')
  .option('--scale <factor>', 'multiplies the sizes that --wide uses', Number, 1)
  .option('--peer <file>', "a JSON line of the peer's results, to show ratios")
  .option('--plot <file>', 'with --peer, draws the ratios as SVG')
  .option('--reshaped', 'gives the ruleset other names, more ancestors and more attributes')
  .option(
    '--ruleset <file>',
    'another ruleset with the same functions',
    fileURLToPath(new URL('world.xml', import.meta.url)),
  )
  .parse(process.argv.filter((arg) => arg !== '--'));
const options = command.opts();
if (options.wide) {
  const { wide } = await import('./wide.js');
  process.exit((await wide(command.args, options.scale)) ? 0 : 1);
}
const peer = options.peer && JSON.parse(readFileSync(options.peer, 'utf8'));

const row = ([name, ...cells], note = '') =>
  console.log(`${name.padEnd(8)}${cells.map((cell) => cell.padStart(12)).join('')}  ${note}`.trimEnd());

const ruleset = options.reshaped ? reshaped(options.ruleset) : options.ruleset;
const ratios = [];
row(['', 'per second', ...(peer ? [peer.peer, 'ratio'] : [])]);
for (const name of command.args.length > 0 ? command.args : Object.keys(WORKLOADS)) {
  const [run, peerName, goal] = WORKLOADS[name] ?? command.error(`there is no workload "${name}"`);
  const [ours, theirs] = [await run(ruleset), peer?.[peerName]];
  const p99 = ours.p99_ms && `p99 ${ours.p99_ms.toFixed(1)} ms${theirs ? ` against ${theirs.p99_ms.toFixed(1)}` : ''}`;
  row(
    [name, whole(ours.per_s), ...(theirs ? [whole(theirs.per_s), `${(ours.per_s / theirs.per_s).toFixed(2)}x`] : [])],
    p99,
  );
  if (theirs) ratios.push({ name, goal, ratio: ours.per_s / theirs.per_s });
}
if (options.plot) writeFileSync(options.plot, plot(peer.peer, ratios));
