import type { Position } from '@drudge/protocol';

/** A file's text, with the means to turn offsets into lines and columns. */
export class SourceFile {
  #lineStarts: number[] | undefined;

  constructor(
    /** The name that messages use. */
    readonly name: string,
    readonly text: string,
  ) {}

  position(offset: number): Position {
    this.#lineStarts ??= [
      this.text.startsWith('\uFEFF') ? 1 : 0,
      ...Array.from(this.text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length),
    ];
    const starts = this.#lineStarts;
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file: this.name, line: low + 1, column: Math.max(1, offset - (starts[low] as number) + 1) };
  }
}

export interface Place {
  readonly file: SourceFile;
  readonly start: number;
}
