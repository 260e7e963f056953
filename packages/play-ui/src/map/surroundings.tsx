import type { Cell, MapView } from '@drudge/client';
import { type ReactNode, use, useState } from 'react';
import { keyedByTitle } from '../play/keys.js';
import { TableContext } from '../play/table-context.js';
import { othersOn } from './cells.js';
import { describePlace, landmarks, type Place, waysOut } from './words.js';

interface PlacesProps {
  view: MapView;
  onPick(cell: Cell): void;
}

/** The map as lists, with which it can be played unseen. Choosing a line is like clicking its cell. */
export function Surroundings({ view, onPick }: PlacesProps): ReactNode {
  const { player } = use(TableContext);
  const [isOpen, setIsOpen] = useState(false);
  const common = { view, onPick };
  return (
    <details className="surroundings" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>Around you</summary>
      {isOpen && (
        <div>
          <Places {...common} title="In sight" places={othersOn(view, player)} />
          <Places {...common} title="Nearest" places={landmarks(view)} />
          <Places {...common} title="Ways" places={waysOut(view)} isWorded />
        </div>
      )}
    </details>
  );
}

/** A button keeps its key as the player moves, and so keeps the focus. */
export function Places({
  view,
  title,
  places,
  isWorded,
  onPick,
}: PlacesProps & { title: string; places: Place[]; isWorded?: boolean }): ReactNode {
  if (places.length === 0) return null;
  return (
    <section className="places">
      <h3>{title}</h3>
      <ul aria-label={title}>
        {keyedByTitle(places).map(([key, place], index) => (
          <li key={isWorded ? index : key}>
            <button type="button" className="text-button" onClick={() => onPick({ x: place.x, y: place.y })}>
              {isWorded ? place.title : describePlace(view, place)}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
