import type { Cell } from '@drudge/client';

export interface Direction extends Cell {
  readonly name: string;
  readonly keys: readonly string[];
}

/** Row by row, as on a number pad. */
export const DIRECTIONS: readonly Direction[] = [
  { name: 'north-west', x: -1, y: -1, keys: ['Home', 'Numpad7'] },
  { name: 'north', x: 0, y: -1, keys: ['ArrowUp', 'Numpad8'] },
  { name: 'north-east', x: 1, y: -1, keys: ['PageUp', 'Numpad9'] },
  { name: 'west', x: -1, y: 0, keys: ['ArrowLeft', 'Numpad4'] },
  { name: 'here', x: 0, y: 0, keys: ['Numpad5'] },
  { name: 'east', x: 1, y: 0, keys: ['ArrowRight', 'Numpad6'] },
  { name: 'south-west', x: -1, y: 1, keys: ['End', 'Numpad1'] },
  { name: 'south', x: 0, y: 1, keys: ['ArrowDown', 'Numpad2'] },
  { name: 'south-east', x: 1, y: 1, keys: ['PageDown', 'Numpad3'] },
];
