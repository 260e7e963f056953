import type { Cell, MapView } from '@drudge/client';
import { type ReactNode, use, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { TableContext } from '../play/table-context.js';
import { isKnown, isSame } from './cells.js';
import { drawEffect, type Effect, schedule } from './effects.js';
import { cellAt, Painter, type Pointer } from './painter.js';
import { cameraOn, drawAim, drawScene } from './scene.js';
import type { Aiming } from './use-aiming.js';
import { usePixelSize } from './use-pixel-size.js';
import { useSprites } from './use-sprites.js';
import { whatIsAt } from './words.js';

interface MapCanvasProps {
  view: MapView;
  zoom: number;
  asText: boolean;
  aiming: Aiming | undefined;
  onPick(cell: Cell, isByFinger: boolean): void;
}

/** About this many cells fit across the canvas's shorter side, within these sizes. */
const CELLS_ACROSS = 15;
const [SMALLEST_PX, LARGEST_PX] = [22, 40];

export function MapCanvas({ view, zoom, asText, aiming, onPick }: MapCanvasProps): ReactNode {
  const { game, assetUrl } = use(TableContext);
  const canvas = useRef<HTMLCanvasElement>(null);
  const effects = useRef<Effect[]>([]);
  const isByFinger = useRef(false);
  const frame = useRef(0);
  const [pointer, setPointer] = useState<Pointer>();
  const size = usePixelSize(canvas);
  const sprites = useSprites(assetUrl);
  const fitting = Math.min(size.width, size.height) / CELLS_ACROSS / devicePixelRatio;
  const side = Math.round(Math.max(SMALLEST_PX, Math.min(fitting, LARGEST_PX)) * zoom * devicePixelRatio);
  const camera = cameraOn(view, size, side);
  const pointed = pointer && cellAt(camera, pointer);
  const named = pointed && isKnown(view, pointed) ? pointed : undefined;

  const draw = useEffectEvent(() => {
    const now = performance.now();
    const painter = new Painter(canvas.current as HTMLCanvasElement, camera, asText ? undefined : sprites);
    drawScene(painter, view, aiming?.field);
    if (aiming) drawAim(painter, view, aiming.field, aiming.cursor);
    else if (named) painter.outline(named, '#fff8');
    effects.current = effects.current.filter(({ map, end }) => map === view.id && end > now);
    for (const effect of effects.current) drawEffect(painter, effect, now);
    cancelAnimationFrame(frame.current);
    if (effects.current.length > 0) frame.current = requestAnimationFrame(() => draw());
  });
  useLayoutEffect(() => draw());
  // Two changes may come between renders, and the first one's animations would be missed.
  useEffect(() => {
    let last = game.page.animations;
    return game.subscribe(() => {
      const { animations } = game.page;
      const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
      if (animations && animations !== last) effects.current.push(...schedule(animations, performance.now(), isStill));
      last = animations;
    });
  }, [game]);
  useLayoutEffect(() => () => cancelAnimationFrame(frame.current), []);

  /** An event's offsets are worked out when they are read, so they are copied at once. */
  const point = ({ offsetX, offsetY }: Pointer): void => setPointer({ offsetX, offsetY });

  return (
    <>
      <canvas
        ref={canvas}
        width={size.width}
        height={size.height}
        onPointerMove={({ nativeEvent, pointerType }) => {
          if (pointerType !== 'mouse') return;
          point(nativeEvent);
          const cell = cellAt(camera, nativeEvent);
          if (aiming && !isSame(cell, aiming.cursor)) aiming.pointAt(cell);
        }}
        onPointerDown={({ pointerType }) => {
          isByFinger.current = pointerType !== 'mouse';
          if (isByFinger.current) setPointer(undefined);
        }}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointer(undefined)}
        // A finger cannot hover, so a long press names a cell.
        onContextMenu={(event) => {
          event.preventDefault();
          point(event.nativeEvent);
        }}
        onClick={({ nativeEvent }) => onPick(cellAt(camera, nativeEvent), isByFinger.current)}
      />
      {named && !aiming && (
        <span
          role="tooltip"
          style={tipPlace(
            (camera.left + (named.x + 0.5) * side) / size.width,
            (camera.top + named.y * side) / size.height,
          )}
        >
          {whatIsAt(view, named)}
        </span>
      )}
    </>
  );
}

/** Above a cell, or below one near the top, and sliding sideways so as to stay inside the map. */
function tipPlace(across: number, down: number): { left: string; top: string; translate: string } {
  return {
    left: `${across * 100}%`,
    top: `${down * 100}%`,
    translate: `${-across * 100}% ${down < 0.2 ? '3rem' : 'calc(-100% - 0.4rem)'}`,
  };
}
