import type { WorldFacts } from '@drudge/classes';
import { packGrid } from '@drudge/grid/codec';
import type { Shape } from '@drudge/store';
import { own } from './plan.js';

/** For checking stored values on the host, where no rules run. */
export function factsOf(shape: Shape, typeOf: WorldFacts['typeOf']): WorldFacts {
  const isA: WorldFacts['isA'] = (type, ancestor) => own(shape, type)?.lineage.includes(ancestor) === true;
  return {
    typeOf,
    isA,
    fits: (id, type) => isA(typeOf(id) ?? '', type),
    hasType: (type) => own(shape, type) !== undefined,
    packGrid,
  };
}
