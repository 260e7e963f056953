import type { Json } from '@drudge/protocol';
import type { Stage } from '../testing/stage.js';
import { nameOf, type Played } from './moves.js';
import type { Case } from './replay.js';
import { patientWaits } from './waits.js';

/** JavaScript that means the same inside XML, where entities are decoded and a closing tag would end the script. */
function literal(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'object' && value !== null) {
    const key = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? name : literal(name));
    return `{ ${Object.entries(value)
      .map(([name, item]) => `${key(name)}: ${literal(item)}`)
      .join(', ')} }`;
  }
  if (typeof value !== 'string') return `${value}`;
  const text = JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `'${text.replaceAll('<', '\\x3c').replace(/&(?=#?\w+;)/g, '\\x26')}'`;
}

/** The case as a test, which fails until the fault is mended. With `seeded`, it sets the dice for each move that rolls. */
export function writeTest(stage: Stage, name: string, { fault, moves }: Case, seeded: boolean): string {
  const variable = (bot: number): string => nameOf(bot).toLowerCase();
  const declared = Object.entries(stage.world.runtime.declared);
  const references = new Map(declared.map(([key, { id }]) => [id, `rpg_object(${literal(key)})`]));
  const joined = new Set<number>();

  function statement(move: Played, index: number): string {
    if (move.kind === 'wait') return `advance(${move.seconds});`;
    const who = variable(move.bot);
    if (move.kind === 'click') {
      const { object, action, title, inputs: chosen } = move.offer;
      const byId = move.ambiguous || (references.has(object) && !chosen);
      const inputs = byId ? (chosen ?? move.inputs) : move.inputs;
      const link = byId ? [references.get(object) ?? object, literal(action)] : [literal(title)];
      return `click(${[who, ...link, ...(inputs ? [literal(inputs)] : [])].join(', ')});`;
    }
    if (move.kind !== 'join') return `${move.kind === 'look' ? 'page' : 'leave'}(${who});`;
    const joinsAgain = moves.slice(index + 1).some((later) => later.kind === 'join' && later.bot === move.bot);
    const keyword = joined.has(move.bot) ? '' : joinsAgain ? 'let ' : 'const ';
    joined.add(move.bot);
    if (move.player) references.set(move.player, who);
    return `${keyword}${who} = join(${literal(nameOf(move.bot))});`;
  }

  const lines = moves.map(
    (move, index) => `${seeded && move.rolled ? `seed(${move.seed}); ` : ''}${statement(move, index)}`,
  );
  if (fault.stuck) {
    const { bot, links } = fault.stuck;
    const useful = links.length > 0 ? `.filter((title) => !${literal([...links])}.includes(title))` : '';
    lines.push(
      `advance(${patientWaits(stage).at(-1)});`,
      `assert(links(${variable(bot)})${useful}.length > 0, 'nothing to do');`,
    );
  }
  return [`<${name}>`, '  <script>', ...lines.map((line) => `    ${line}`), '  </script>', `</${name}>`].join('\n');
}
