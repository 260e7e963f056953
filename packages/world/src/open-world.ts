import {
  DrudgeError,
  type Json,
  type JsonObject,
  type LimitOptions,
  type Page,
  type Problem,
  type ScriptFault,
} from '@drudge/protocol';
import { foldName } from './names.js';
import { worldOptions } from './options.js';
import { WorldThread } from './thread/world-thread.js';

export interface OpenWorldOptions {
  /** A folder, an XML file, or the name of a bundled ruleset. */
  readonly ruleset: string;
  /** The data folder. Without it, the world is in memory. */
  readonly data?: string;
  /** Makes rolls repeat from run to run. */
  readonly seed?: number | string;
  readonly limits?: LimitOptions;
  /** Told of script errors that players run into, including those that only hide a link. */
  readonly onFault?: (fault: ScriptFault) => void;
}

export interface ActOptions {
  /** If given, the link's stamp must still be this. */
  readonly stamp?: Json;
  /** A click whose key has been carried out before is not carried out again. */
  readonly key?: string;
}

/** Each promise resolves once its result is durable, and rejects with a `DrudgeError`. */
export interface World {
  readonly warnings: readonly Problem[];
  /** The id of the player with this name, who is made if need be, and is online until the world closes. */
  join(name: string): Promise<number>;
  act(player: number, object: number, action: string, inputs?: JsonObject, options?: ActOptions): Promise<void>;
  page(player: number): Promise<Page>;
  /** Runs a function body as one transaction, and gives what it returns. */
  eval<T = unknown>(script: string): Promise<T>;
  close(): Promise<void>;
}

function demand(isRight: boolean, message: string): void {
  if (!isRight) throw new DrudgeError('bad_request', message);
}

export async function openWorld(options: OpenWorldOptions): Promise<World> {
  const thread = await WorldThread.open(worldOptions(options), { fault: options.onFault });
  return {
    warnings: thread.opened.warnings,
    async join(name) {
      demand(typeof name === 'string' && name.trim() !== '', 'join takes a name');
      return (await thread.ask('join', { account: `name:${foldName(name)}`, name, stay: true })).player;
    },
    async act(player, object, action, inputs, { stamp, key } = {}) {
      demand(
        Number.isInteger(player) && Number.isInteger(object) && typeof action === 'string',
        "act takes a player's id, an object's id and an action",
      );
      demand(
        typeof (inputs ?? {}) === 'object' && typeof (key ?? '') === 'string',
        'inputs are an object, and a key is text',
      );
      await thread.askText('actBlind', { player, click: { object, action, inputs, stamp, key } });
    },
    async page(player) {
      demand(Number.isInteger(player), "page takes a player's id");
      return thread.ask('page', { who: { player } });
    },
    async eval<T>(script: string) {
      demand(typeof script === 'string', 'eval takes a script as text');
      return (await thread.ask('eval', { script })).result as T;
    },
    close: () => thread.close(),
  };
}
