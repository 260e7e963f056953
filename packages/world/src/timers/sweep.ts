import type { Thrown } from '@drudge/kernel';
import type { Failure, Ticker } from '@drudge/protocol';
import type { Type } from '@drudge/ruleset';
import type { Steps } from '@drudge/sandbox';
import { type Runtime, TransactionFailed } from '../runtime.js';
import { planSearches } from '../search.js';

const OBJECTS_PER_CALL = 50;
/** After this many objects of a type have lost the VM, the rest of that type sit this run out. */
const STRIKES = 3;

/** One run of an `every` method over its objects, a few at a time. */
export class Sweep {
  readonly #objects: number[];
  #done = 0;
  /** Up to here objects go one by one, since together they lost the VM. */
  #singlyUntil = 0;
  readonly #strikes = new Map<string | undefined, number>();

  constructor(
    readonly ticker: Ticker,
    readonly due: number,
    { rules, store, ids }: Runtime,
  ) {
    const types = ticker.types.map((name) => rules.ruleset.types.get(name) as Type);
    const searches = planSearches(types, ticker.when ? { [ticker.when]: true } : {}, ids);
    this.#objects = searches.flatMap((search) => store.find(search)).sort((a, b) => a - b);
    store.objects.expect(this.#objects);
  }

  get isOver(): boolean {
    return this.#done >= this.#objects.length;
  }

  /** Gives the objects that failed. */
  *step(runtime: Runtime): Steps<[object: number, Failure][]> {
    const { method, when } = this.ticker;
    const some = this.#objects.slice(this.#done, this.#done + (this.#done < this.#singlyUntil ? 1 : OBJECTS_PER_CALL));
    const typeOf = (id: number): string | undefined => runtime.store.objects.typeOf(id);
    const objects = this.#strikes.size > 0 ? some.filter((id) => (this.#strikes.get(typeOf(id)) ?? 0) < STRIKES) : some;
    try {
      const failed = yield* runtime.transact({ kind: 'sweep', method, when, objects }, 'click');
      this.#done += some.length;
      return ((failed ?? []) as unknown as Thrown[]).map((thrown) => [
        thrown.step?.[0] as number,
        runtime.sandbox.explain(thrown),
      ]);
    } catch (error) {
      if (!(error instanceof TransactionFailed)) throw error;
      if (some.length > 1) {
        this.#singlyUntil = this.#done + some.length;
        return [];
      }
      this.#done++;
      const type = typeOf(some[0] as number);
      this.#strikes.set(type, (this.#strikes.get(type) ?? 0) + 1);
      return [[some[0] as number, error.toJSON()]];
    }
  }
}
