import type { Json, JsonObject } from './json.js';
import type { Animation, MapView } from './map.js';

/** How many of a player's latest messages are kept. */
export const MESSAGE_LOG_LENGTH = 200;

/** Exactly one of these is present. Sprites and sounds are paths under the world's assets. */
export interface MessageBody {
  text?: string;
  sprite?: string;
  sound?: string;
}

export interface Message extends MessageBody {
  /** Rises with each message, so a reader can tell which are new. */
  id: number;
}

export interface Choice {
  value: Json;
  title: string;
}

/** An input that the player fills in before a link is followed. */
export interface Field {
  name: string;
  title: string;
  class: string;
  tooltip?: string;
  /** Bounds of a number, of the length of a text or list, or of the steps to a cell. */
  min?: number;
  max?: number;
  default?: Json;
  choices?: Choice[];
  /** The class of a list's items. */
  of?: string;
}

export interface Link {
  action: string;
  title: string;
  tooltip?: string;
  /** The key that follows it, unless the player has chosen another. */
  hotkey?: string;
  /** To be sent back with the click. */
  stamp?: Json;
  /** Inputs that the link has already chosen, to be sent back with the click. */
  inputs?: JsonObject;
  fields?: Field[];
}

export interface Entry {
  id: number;
  title: string;
  sprite?: string;
  tooltip?: string;
  /** A short line under its name. */
  caption?: string;
  links: Link[];
}

export interface Stat {
  title: string;
  value: Json;
  /** Present when the stat is drawn as a bar. */
  max?: number;
  min?: number;
  tooltip?: string;
  /** Its icon. */
  sprite?: string;
}

export interface PanelHead {
  title: string;
  area: 'main' | 'side';
  text?: string;
  sprite?: string;
  /** A picture behind `sprite`. */
  backdrop?: string;
  /** A sound that is played over and over while the panel is shown. */
  music?: string;
  stats?: Stat[];
  /** The end of a countdown, in seconds since 1970 by the world's clock. */
  until?: number;
}

export interface Panel extends PanelHead {
  objects: Entry[];
  grid?: MapView;
}

export interface Page {
  player: number;
  /** The player's latest messages, oldest first. */
  messages: Message[];
  panels: Panel[];
  /** On a live page, those that came with the latest change. */
  animations?: Animation[];
}

export interface Click {
  object: number;
  action: string;
  inputs?: JsonObject;
  stamp?: Json;
  /** A click whose key has been carried out before is not carried out again. */
  key?: string;
}

export interface WorldSummary {
  /** The name in addresses. */
  name: string;
  title: string;
  description?: string;
  sprite?: string;
  online: number;
}
