// A page is drawn in parts, and a part that fails is left out rather than taking the page with it.
import type { Thrown } from '../contract.js';
import { ask } from '../host.js';
import type { GameObject } from '../objects/table.js';
import { describeThrown, throwIfFatal } from '../run.js';

export const drawing = { stepwise: false, faults: undefined as Thrown[] | undefined };

/** Undefined if the part failed. `draw` takes its arguments from here to spare a closure for each link. */
export function drawPart<A, T>(
  object: GameObject,
  name: string,
  draw: (object: GameObject, argument: A) => T,
  argument: A,
): T | undefined {
  if (drawing.stepwise && !ask('step', { object: object.$id, type: object.$type?.key ?? '', name })) return undefined;
  try {
    const drawn = draw(object, argument);
    if (drawing.stepwise) throwIfFatal();
    return drawn;
  } catch (error) {
    const thrown = describeThrown(error);
    if (thrown.code !== 'refused')
      drawing.faults = [...(drawing.faults ?? []), { ...thrown, message: `${name}: ${thrown.message}` }];
    return undefined;
  }
}
