import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { DIRECTIONS, type Direction } from '../keys/directions.js';

const HOLD_MS = 350;
const REPEAT_MS = 60;

/** The number pad, for fingers. A button that is held repeats like a key. */
export function Pad({ onStep }: { onStep(direction: Direction, isHeld: boolean): void }): ReactNode {
  const [held, setHeld] = useState<Direction>();
  const repeat = useEffectEvent((direction: Direction) => onStep(direction, true));
  useEffect(() => {
    if (!held) return;
    const from = performance.now() + HOLD_MS;
    const timer = setInterval(() => performance.now() > from && repeat(held), REPEAT_MS);
    return () => clearInterval(timer);
  }, [held]);

  return (
    <fieldset className="pad" aria-label="Steps">
      {DIRECTIONS.map((direction) => (
        <button
          key={direction.name}
          type="button"
          className="link"
          aria-label={`Step ${direction.name}`}
          onPointerDown={() => {
            setHeld(direction);
            onStep(direction, false);
          }}
          onPointerUp={() => setHeld(undefined)}
          onPointerLeave={() => setHeld(undefined)}
          onContextMenu={(event) => event.preventDefault()}
          // A keyboard clicks with no pointer.
          onClick={({ detail }) => detail === 0 && onStep(direction, false)}
        >
          <svg
            viewBox="-12 -12 24 24"
            aria-hidden="true"
            style={{ rotate: `${Math.atan2(direction.y, direction.x)}rad` }}
          >
            {direction.x || direction.y ? <path d="M9 0L1-7v4.5h-9v5h9V7z" /> : <circle r="3" />}
          </svg>
        </button>
      ))}
    </fieldset>
  );
}
