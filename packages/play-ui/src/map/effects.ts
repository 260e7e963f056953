import type { Animation } from '@drudge/protocol';
import type { Painter } from './painter.js';

const MS_PER_CELL = 30;
const LONGEST_TRAVEL_MS = 400;
const FLASH_MS = 220;
const STILL_MS = 500;
/** However many come at once, the last begins within this time. */
const LONGEST_WAIT_MS = 1200;

export interface Effect extends Animation {
  readonly start: number;
  readonly end: number;
  /** For a player who wants less motion: it is shown whole, and does not move or fade. */
  readonly isStill: boolean;
}

/** Each waits for the travel before it, so that an impact follows its shot. */
export function schedule(animations: readonly Animation[], now: number, isStill: boolean): Effect[] {
  let start = now;
  return animations.map((animation) => {
    const travels = animation.kind === 'travel' && !isStill;
    const moving = travels ? Math.min((animation.cells.length + 2) * MS_PER_CELL, LONGEST_TRAVEL_MS) : FLASH_MS;
    const effect = { ...animation, isStill, start, end: start + (isStill ? STILL_MS : moving) };
    if (travels) start = Math.min(effect.end, now + LONGEST_WAIT_MS);
    return effect;
  });
}

export function drawEffect(painter: Painter, effect: Effect, now: number): void {
  const { kind, cells, start, end, isStill, glyph, color = '#ffd27a' } = effect;
  const progress = (now - start) / (end - start);
  if (progress < 0 || progress >= 1) return;
  const head = Math.floor(progress * cells.length);
  for (const [index, cell] of cells.entries()) {
    const travels = kind === 'travel';
    const strength = isStill ? 0.5 : travels ? 1 - (head - index) / 4 : 1 - progress;
    if (strength <= 0 || strength > 1) continue;
    painter.fill(cell, color, strength * (travels ? 0.35 : 0.7));
    if (travels ? isStill || index === head : glyph) painter.figure(cell, { glyph: glyph ?? '*', color });
  }
}
