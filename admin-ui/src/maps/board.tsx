import { cellAt, isSame } from '@drudge/play-ui';
import type { Cell, Legend } from '@drudge/protocol';
import { clamp } from '@mantine/hooks';
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { MapPicture } from './map-picture.js';
import { sidesOf } from './rows.js';
import { applyTool, type Draft, type Hand } from './tools.js';

interface Props {
  readonly world: string;
  readonly legend: Legend;
  readonly draft: Draft;
  readonly hand: Hand;
  /** Of a cell, in the screen's own pixels. */
  readonly side: number;
  readonly asText: boolean;
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly cursor: Cell;
  onCursor(cell: Cell): void;
  onDraft(draft: Draft): void;
  onPick(cell: Cell): void;
}

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const FILLING = { position: 'absolute', width: '100%', height: '100%' } as const;

/** A sheet of the map's size scrolls over a canvas that draws only what is in view. */
export function Board({ draft, hand, side, ref, cursor, onCursor, onDraft, onPick, ...look }: Props): ReactNode {
  const [path, setPath] = useState<readonly Cell[]>();
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  const marker = useRef<HTMLDivElement>(null);
  const lastSide = useRef(side);
  const { width, height } = sidesOf(draft.rows);
  const cssSide = side / devicePixelRatio;
  const camera = useMemo(() => ({ side, ...scroll }), [side, scroll]);
  const shown = useMemo(() => (path ? applyTool(draft, hand, path) : draft), [draft, hand, path]);

  // Zooming keeps the middle of the view where it is.
  useLayoutEffect(() => {
    const scroller = ref.current as HTMLDivElement;
    const [scale, across, down] = [side / lastSide.current, scroller.clientWidth / 2, scroller.clientHeight / 2];
    const [left, top] = [-scroll.left / devicePixelRatio, -scroll.top / devicePixelRatio];
    if (scale !== 1) scroller.scrollTo((left + across) * scale - across, (top + down) * scale - down);
    lastSide.current = side;
  });

  const within = ({ x, y }: Cell): Cell => ({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
  const under = ({ nativeEvent }: PointerEvent): Cell => within(cellAt({ side, left: 0, top: 0 }, nativeEvent));

  function moveTo(cell: Cell): void {
    if (!isSame(cell, cursor)) onCursor(cell);
    setPath((old) => (old && !isSame(old.at(-1) as Cell, cell) ? [...old, cell] : old));
  }

  function press(cell: Cell): void {
    onCursor(cell);
    if (hand.tool === 'pick') onPick(cell);
    else setPath([cell]);
  }

  function release(): void {
    if (shown !== draft) onDraft(shown);
    setPath(undefined);
  }

  /** Space is the mouse's button, so it can be held while the arrows drag. */
  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step && event.key !== ' ') return;
    event.preventDefault();
    if (!step) return void (event.repeat || press(cursor));
    moveTo(within({ x: cursor.x + step.x, y: cursor.y + step.y }));
    requestAnimationFrame(() => marker.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  }

  return (
    <div className="map-board">
      <MapPicture {...look} rows={shown.rows} things={shown.pieces} camera={camera} style={FILLING} />
      <div
        ref={ref}
        className="map-scroller"
        role="application"
        aria-label="Map"
        aria-description="Arrow keys move the cursor. Space uses the tool; hold it to drag."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is edited by keys too
        tabIndex={0}
        onScroll={({ currentTarget: { scrollLeft, scrollTop } }) =>
          setScroll({
            left: -Math.round(scrollLeft * devicePixelRatio),
            top: -Math.round(scrollTop * devicePixelRatio),
          })
        }
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === ' ' && release()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <div
          className="map-sheet"
          // With the picker, a finger scrolls.
          style={{
            width: width * cssSide,
            height: height * cssSide,
            touchAction: hand.tool === 'pick' ? 'auto' : 'none',
          }}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            if (event.button === 0) press(under(event));
            else if (event.button === 2) onPick(under(event));
          }}
          onPointerMove={(event) => moveTo(under(event))}
          onPointerUp={release}
          onPointerCancel={() => setPath(undefined)}
        >
          <div
            ref={marker}
            style={{ left: cursor.x * cssSide, top: cursor.y * cssSide, width: cssSide, height: cssSide }}
          />
        </div>
      </div>
    </div>
  );
}
