import type { ListPlace } from '@drudge/protocol/objects';
import type { Run, RunReader } from './object-runs.js';
import { comparable, compareKeys, type SortKey } from './sort-keys.js';

/** A world may have hundreds of runs, and a page needs little of most, so reads start small and double. */
const READ_SIZE = { first: 8, most: 1024 };

function* walkRun(reader: RunReader, run: Run, descending: boolean, after?: ListPlace): Generator<ListPlace, void> {
  const ahead = (key: SortKey, of: SortKey): number =>
    compareKeys(comparable(key), comparable(of)) * (descending ? -1 : 1);
  const [least, most] = 'key' in run ? [run.key, run.key] : [run.least, run.most];
  const [first, last] = descending ? [most, least] : [least, most];
  if (after && last !== undefined && ahead(after[0], last) > 0) return;
  let place = after && first !== undefined && ahead(first, after[0]) > 0 ? undefined : after;
  const oneKey = least !== undefined && least === most;

  for (let size = READ_SIZE.first; ; size = Math.min(size * 2, READ_SIZE.most)) {
    const rows =
      place || oneKey ? reader.read(run, descending, size, { tied: place?.[0] ?? least, past: place?.[1] }) : [];
    if (!oneKey && rows.length < size) rows.push(...reader.read(run, descending, size, { past: place?.[0] }));
    yield* rows;
    if (rows.length < size) return;
    place = rows.at(-1);
  }
}

/** The objects of all the runs, by key and then by id, read only as far as they are taken. */
export function* walk(
  reader: RunReader,
  runs: readonly Run[],
  descending = false,
  after?: ListPlace,
): Generator<ListPlace, void> {
  type Head = { place: ListPlace; key: SortKey; rest: Generator<ListPlace, void> };
  /** The next to give is last. */
  const heads: Head[] = [];
  const advance = (rest: Head['rest']): void => {
    const { value: place } = rest.next();
    if (!place) return;
    const key = comparable(place[0]);
    const comesLater = (other: Head): boolean =>
      (compareKeys(other.key, key) || other.place[1] - place[1]) > 0 !== descending;
    heads.splice(heads.findLastIndex(comesLater) + 1, 0, { place, key, rest });
  };
  for (const run of runs) advance(walkRun(reader, run, descending, after));
  for (let head = heads.pop(); head; head = heads.pop()) {
    yield head.place;
    advance(head.rest);
  }
}
