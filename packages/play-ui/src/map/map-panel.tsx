import './map.css';
import type { Cell, MapView } from '@drudge/client';
import { type ReactNode, use, useEffect, useMemo, useRef } from 'react';
import { IconButton } from '../icon.js';
import type { Direction } from '../keys/directions.js';
import { useKeys } from '../keys/use-keys.js';
import { firstMap } from '../play/offers.js';
import { TableContext } from '../play/table-context.js';
import { useStored } from '../use-stored.js';
import { isSame, plus } from './cells.js';
import { MapCanvas } from './map-canvas.js';
import { Pad } from './pad.js';
import { Places, Surroundings } from './surroundings.js';
import { useAiming } from './use-aiming.js';
import { Walker } from './walker.js';
import { summary } from './words.js';

interface MapPanelProps {
  view: MapView;
  /** It lies over the map, which would otherwise move under the pointer as it came and went. */
  countdown: ReactNode;
  /** The player's links. */
  children: ReactNode;
}

const ZOOMS = [0.4, 0.55, 0.75, 1, 1.3, 1.7];

/** Only the first map on a page takes keys and clicks. */
export default function MapPanel({ view, countdown, children }: MapPanelProps): ReactNode {
  const { game, page, player, aim, commands, send } = use(TableContext);
  const isFirst = view === firstMap(page);
  const frame = useRef<HTMLDivElement>(null);
  const [asText, setAsText] = useStored('text', false);
  const [zoom, setZoom] = useStored('zoom', 1);
  const walker = useMemo(() => new Walker(game, send), [game, send]);
  const aiming = useAiming(view, isFirst ? aim : undefined);
  const hasSprites = [...Object.values(view.legend), ...view.things].some(({ sprite }) => sprite);
  const zoomBy = (steps: number): void => setZoom(ZOOMS[ZOOMS.indexOf(zoom) + steps] ?? zoom);

  useEffect(() => {
    if (aiming?.offer) frame.current?.focus();
  }, [aiming?.offer]);
  // Whatever else the player does ends a walk.
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, () => walker.halt(), { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      walker.halt();
    };
  }, [walker]);

  function step(direction: Direction, isHeld: boolean): void {
    if (aiming) aiming.pointAt(plus(aiming.cursor, direction));
    else walker.step(direction, isHeld);
  }

  /** A finger cannot hover, so it aims with one tap and confirms with another. */
  function pick(cell: Cell, isByFinger = false): void {
    if (aiming) (isByFinger && !isSame(cell, aiming.cursor) ? aiming.pointAt : aiming.confirm)(cell);
    else if (isFirst) walker.walkTo(cell);
  }

  useKeys((key, { repeat, shiftKey, target }) => {
    const { direction, offer } = commands.find(({ keys }) => keys.includes(key)) ?? {};
    if (direction && isFirst && (aiming || view.move)) step(direction, repeat);
    else if (!aiming) return false;
    else if (key === 'Escape') aiming.cancel();
    else if (key === 'Tab' && target === frame.current && aiming.targets.length > 0) aiming.cycle(shiftKey ? -1 : 1);
    else if (key !== 'Enter' && offer?.link.action !== aiming.offer.link.action) return false;
    else if (!repeat) aiming.confirm();
    return true;
  });

  return (
    <div className="map" data-landing>
      <div className="map-frame">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: in an application, a screen reader passes the arrow keys on */}
        <div ref={frame} className="map-view" role="application" aria-label="Map" tabIndex={0}>
          <MapCanvas view={view} zoom={zoom} asText={asText} aiming={aiming} onPick={pick} />
        </div>
        {countdown}
        <div className="map-tools">
          {hasSprites && (
            <IconButton
              icon={asText ? 'tiles' : 'text'}
              label={asText ? 'Draw as tiles' : 'Draw as text'}
              onClick={() => setAsText(!asText)}
            />
          )}
          <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(-1)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(1)} />
        </div>
        {aiming && (
          <p className="aim-words" aria-hidden="true">
            {aiming.words}
          </p>
        )}
      </div>
      {isFirst && (
        <p className="unseen" role="status">
          {aiming ? `${aiming.offer.link.title}: ${aiming.words}` : summary(view, player)}
        </p>
      )}
      <div className="map-controls">
        <div>
          {aiming && (
            <div className="aim">
              <div className="links">
                <button type="button" className="button primary" onClick={() => aiming.confirm()}>
                  {aiming.offer.link.title}
                </button>
                <button type="button" className="button" onClick={aiming.cancel}>
                  Cancel
                </button>
              </div>
              <small>
                {aiming.field.tooltip ?? 'Pick a place on the map.'}
                <span className="key-help"> Tab goes to the next target, Enter confirms, Escape cancels.</span>
              </small>
              <Places view={view} title="Targets" places={aiming.targets} onPick={pick} />
            </div>
          )}
          <div hidden={Boolean(aiming)}>{children}</div>
        </div>
        {isFirst && (view.move || aiming) && <Pad onStep={step} />}
      </div>
      <Surroundings view={view} onPick={pick} />
    </div>
  );
}
