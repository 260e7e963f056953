import type { Page } from '@drudge/client';
import { firstMap, type Offer, offersOn } from '../play/offers.js';
import { DIRECTIONS, type Direction } from './directions.js';

/** Something that a key does: a step, or the first link of an action. */
export interface Command {
  readonly id: string;
  readonly title: string;
  readonly keys: readonly string[];
  readonly direction?: Direction;
  readonly offer?: Offer;
}

/** The keys that the player has chosen, by command. An empty text is no key at all. */
export type Chosen = Readonly<Record<string, string>>;

/** No key is left with two commands: the player's choice comes first, then the game's, then the steps. */
export function commandsOn(page: Page, chosen: Chosen): Command[] {
  const commands = new Map<string, Command>();
  for (const offer of offersOn(page)) {
    const { action, title, hotkey } = offer.link;
    const id = `action ${action}`;
    // Two types may each have an action of one name, and only one of them a key.
    const known = commands.get(id);
    if (!known || (hotkey && known.keys.length === 0))
      commands.set(id, { id, title, offer, keys: hotkey ? [hotkey] : [] });
  }
  for (const direction of firstMap(page) ? DIRECTIONS : []) {
    const id = `step ${direction.name}`;
    commands.set(id, { id, title: id, direction, keys: direction.keys });
  }
  const taken = new Set(Object.values(chosen));
  return Array.from(commands.values(), (command) => {
    const own = chosen[command.id];
    const keys = own === undefined ? command.keys.filter((key) => !taken.has(key)) : [own].filter(Boolean);
    for (const key of keys) taken.add(key);
    return { ...command, keys };
  });
}

/** Undefined for a press that is the browser's own. AltGr, which types characters, may come as Ctrl and Alt. */
export function keyOf(event: KeyboardEvent): string | undefined {
  if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph')) return undefined;
  if (/^Numpad\d$/.test(event.code)) return event.code;
  return event.key === ' ' ? 'Space' : event.key;
}
