import { type Camera, Painter, usePixelSize, useSprites } from '@drudge/play-ui';
import type { Legend, Thing } from '@drudge/protocol';
import { type CSSProperties, memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { api } from '../api.js';
import { type Rows, sidesOf } from './rows.js';

interface Props {
  readonly world: string;
  readonly legend: Legend;
  readonly rows: Rows;
  readonly things?: readonly Thing[];
  /** Without it, the whole map is shown, as large as fits. */
  readonly camera?: Camera;
  readonly asText?: boolean;
  readonly style: CSSProperties;
}

function Picture({ world, legend, rows, things = [], camera, asText, style }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = usePixelSize(canvas);
  const sprites = useSprites((path) => api.assetUrl(world, path));
  useLayoutEffect(() => {
    const { width, height } = sidesOf(rows);
    const side = Math.max(1, Math.floor(Math.min(size.width / width, size.height / height)));
    const whole = { side, left: (size.width - side * width) >> 1, top: (size.height - side * height) >> 1 };
    const painter = new Painter(canvas.current as HTMLCanvasElement, camera ?? whole, asText ? undefined : sprites);
    for (const cell of painter.cells(width, height)) {
      const glyph = rows[cell.y]?.[cell.x] as string;
      if (legend[glyph]) painter.tile(cell, glyph, legend[glyph]);
    }
    for (const thing of things) painter.thing(thing, thing);
  });
  return <canvas ref={canvas} width={size.width} height={size.height} style={{ display: 'block', ...style }} />;
}

/** A map, all lit. Drawing a large one takes a while, so it is drawn only when its props change. */
export const MapPicture: (props: Props) => ReactNode = memo(Picture);
