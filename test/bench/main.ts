import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { clicks } from './clicks.js';
import { battles, looks, moves, ticks } from './loops.js';
import { whole } from './measure.js';

/** Each workload, and its name in the peer's results. */
const WORKLOADS = {
  clicks: [clicks, 'w5_wire'],
  battles: [battles, 'w3_battle'],
  looks: [looks, 'w2_look'],
  moves: [moves, 'w1_take_drop'],
  ticks: [ticks, 'w4_tick'],
};

const command = new Command('bench')
  .argument('[workloads...]', `any of ${Object.keys(WORKLOADS).join(', ')}; all by default`)
  .option('--wide', 'time every feature at two sizes instead; name parts, such as admin, or subjects, such as rules')
  .option('--scale <factor>', 'multiplies the sizes that --wide uses', Number, 1)
  .option('--peer <file>', "a JSON line of the peer's results, to show ratios")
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

row(['', 'per second', ...(peer ? [peer.peer, 'ratio'] : [])]);
for (const name of command.args.length > 0 ? command.args : Object.keys(WORKLOADS)) {
  const [run, peerName] = WORKLOADS[name] ?? command.error(`there is no workload "${name}"`);
  const [ours, theirs] = [await run(options.ruleset), peer?.[peerName]];
  const p99 = ours.p99_ms && `p99 ${ours.p99_ms.toFixed(1)} ms${theirs ? ` against ${theirs.p99_ms.toFixed(1)}` : ''}`;
  row(
    [name, whole(ours.per_s), ...(theirs ? [whole(theirs.per_s), `${(ours.per_s / theirs.per_s).toFixed(2)}x`] : [])],
    p99,
  );
}
