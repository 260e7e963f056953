import { DrudgeError } from '@drudge/protocol';
import type { HistoryEntry, Moment } from '@drudge/protocol/history';
import { Command } from 'commander';
import { MOMENT_HELP, parseMoment, WORLD_HELP } from '../moments.js';
import { wholeNumber } from '../options.js';
import { addPlaceOptions, placeOf } from '../places.js';

interface Flags {
  object?: number;
  before?: number;
  limit: number;
  at?: Moment;
  json?: boolean;
}

export function historyCommand(): Command {
  return addPlaceOptions(new Command('history'))
    .description("list a world's transactions, latest first; it works beside a running server")
    .argument('<world>', WORLD_HELP)
    .option('--object <id>', 'only what changed this object', wholeNumber(1))
    .option('--before <n>', 'only transactions with lower numbers', wholeNumber(1))
    .option('--limit <n>', 'how many', wholeNumber(1), 20)
    .option('--at <moment>', `print the object as it was then: ${MOMENT_HELP}`, parseMoment)
    .option('--json', 'print the list as JSON')
    .action(async (world: string, { object, before, limit, at, json }: Flags, command: Command) => {
      const place = placeOf(command);
      if (at && !object) throw new DrudgeError('bad_request', '--at needs an --object');
      const { historyOf, pastStateOf, timeText } = await import('@drudge/authoring/replay/stored-history');
      if (at && object) return console.log(JSON.stringify(await pastStateOf(place, world, object, at), null, 2));
      const entries = await historyOf(place, world, { object, before, limit });
      const textOf = ({ seq, time, summary, changes, changeCount }: HistoryEntry): string[] => [
        `${seq}  ${timeText(time)}  ${summary}`,
        ...changes.map((change) => `    ${change.object} ${change.text}`),
        ...(changeCount > changes.length ? [`    and ${changeCount - changes.length} more`] : []),
      ];
      console.log(
        json
          ? JSON.stringify(entries, null, 2)
          : entries.flatMap(textOf).join('\n') || 'Nothing in the history that is kept.',
      );
    });
}
