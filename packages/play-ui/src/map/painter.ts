import type { Cell, Tile } from '@drudge/protocol';

const FONT = 'ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace';
const PLAIN = '#d8d2c4';

/** Where a map lies on a canvas, in the screen's own pixels. All are whole, so that cells have no seams. */
export interface Camera {
  readonly side: number;
  readonly left: number;
  readonly top: number;
}

export interface Figure {
  readonly glyph: string;
  readonly color?: string;
  readonly sprite?: string;
}

/** Gives a sprite at the size of a cell, if it has loaded. */
export type SpriteSource = (path: string, side: number) => CanvasImageSource | undefined;

export type Pointer = Pick<MouseEvent, 'offsetX' | 'offsetY'>;

export function cellAt({ side, left, top }: Camera, { offsetX, offsetY }: Pointer): Cell {
  return {
    x: Math.floor((offsetX * devicePixelRatio - left) / side),
    y: Math.floor((offsetY * devicePixelRatio - top) / side),
  };
}

/** Draws one frame of a map, cell by cell. Without `sprites` it draws text. */
export class Painter {
  readonly #context: CanvasRenderingContext2D;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly sprites?: SpriteSource,
  ) {
    this.#context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    this.#context.clearRect(0, 0, canvas.width, canvas.height);
    this.#context.font = `bold ${Math.round(camera.side * 0.8)}px ${FONT}`;
    this.#context.textAlign = 'center';
    this.#context.textBaseline = 'middle';
  }

  /** Those of a map's cells that are on the canvas. */
  *cells(width: number, height: number): Generator<Cell> {
    const { side, left, top } = this.camera;
    const { canvas } = this.#context;
    for (let y = Math.max(0, Math.floor(-top / side)); y < height && top + y * side < canvas.height; y++)
      for (let x = Math.max(0, Math.floor(-left / side)); x < width && left + x * side < canvas.width; x++)
        yield { x, y };
  }

  fill(cell: Cell, color: string, alpha = 1, blend: GlobalCompositeOperation = 'source-over'): void {
    const context = this.#context;
    [context.fillStyle, context.globalAlpha, context.globalCompositeOperation] = [color, alpha, blend];
    context.fillRect(...this.#box(cell));
    [context.globalAlpha, context.globalCompositeOperation] = [1, 'source-over'];
  }

  outline(cell: Cell, color: string): void {
    const [x, y, side] = this.#box(cell);
    const width = Math.ceil(side / 16);
    [this.#context.strokeStyle, this.#context.lineWidth] = [color, width];
    this.#context.strokeRect(x + width / 2, y + width / 2, side - width, side - width);
  }

  /** A tile with no background gets a wash of its colour, so that walls read as walls and floors as known. */
  tile(cell: Cell, glyph: string, { look = glyph, color = PLAIN, background, sprite, solid }: Tile = {}): void {
    const wash = this.#isTiny ? (solid ? 1 : 0.3) : solid ? 0.3 : 0.14;
    this.fill(cell, background ?? color, background ? 1 : wash);
    this.figure(cell, { glyph: look, color, sprite });
  }

  /** A letter hides what is under it, which would only blur it. */
  thing(cell: Cell, thing: Figure): void {
    if (!this.#imageOf(thing)) this.fill(cell, this.#isTiny ? thing.color || '#fff' : '#111', 0.9);
    this.figure(cell, thing);
  }

  figure(cell: Cell, figure: Figure): void {
    const [x, y, side] = this.#box(cell);
    const image = this.#imageOf(figure);
    this.#context.fillStyle = figure.color || '#fff';
    if (image) this.#context.drawImage(image, x, y);
    else if (!this.#isTiny) this.#context.fillText(figure.glyph, x + side / 2, y + side * 0.54, side);
  }

  /** Too small for letters, so that only colours are drawn. */
  get #isTiny(): boolean {
    return this.camera.side < 10;
  }

  #imageOf({ sprite }: Figure): CanvasImageSource | undefined {
    return sprite ? this.sprites?.(sprite, this.camera.side) : undefined;
  }

  #box({ x, y }: Cell): [x: number, y: number, width: number, height: number] {
    const { side, left, top } = this.camera;
    return [left + x * side, top + y * side, side, side];
  }
}
