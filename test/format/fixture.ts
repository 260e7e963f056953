import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openEngine } from '../support/engine.js';

export const FIXTURES = fileURLToPath(new URL('stored', import.meta.url));
export const PASSWORD = 'correct horse';
export const BEGAN = 1_800_000_000;
export const [STRONGBOX, ANN] = [1, 2];

/** What Ann holds, beside her coins and her yard. */
export const VALUES = {
  name: 'Ann «Ж» 😀',
  weight: 61.25,
  awake: true,
  mood: 'cross',
  chest: STRONGBOX,
  trade: 'chest',
  notes: [1, 'two', { three: [null, false] }],
  holdings: { best: STRONGBOX },
  face: { sprite: 'face.png' },
  voice: { sound: 'voice.ogg' },
  spot: { x: 1, y: 1 },
};

export const openStored = (data: string, at: number, extra = {}) =>
  openEngine({ ruleset: join(data, 'worlds/keep/rules'), data }, { name: 'keep', manualClock: at, ...extra });
