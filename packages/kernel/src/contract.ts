// What the host and the kernel say to each other. All of it crosses as JSON text.
import type { Bound, ValueSpec } from '@drudge/classes';
import type { Animation, Budget, Json, JsonObject, MessageBody, PanelHead } from '@drudge/protocol';
import type { LayoutMap, MapQuestions } from './map-contract.js';
import type { RunBatch, TraceEvent } from './tool-contract.js';

/** Fields that the engine keeps beside an object's attributes. No attribute's name can hold a `$`. */
export const ACCOUNT = '$account';
export const ONLINE = '$online';

/** Compiled scripts call `object.get$fuel()`, and so on. */
export type Operation = 'get' | 'at' | 'set' | 'add' | 'remove' | 'call';

/** Scripts are given by index. Where they replace each other, the nearest is first. */
export type Chain = readonly number[];

export interface AttributeSchema {
  readonly key: string;
  readonly title: string;
  readonly tooltip?: string;
  /** Absent if it is figured. */
  readonly spec?: ValueSpec;
  readonly min?: Bound;
  readonly max?: Bound;
  readonly initial?: Json;
  readonly shared: boolean;
  /** Its slot in read keys. */
  readonly slot: number;
  readonly args: readonly string[];
  readonly get: Chain;
  readonly choices: Chain;
  readonly verify: Chain;
  readonly set: Chain;
  readonly changed: Chain;
  readonly migrate: Chain;
}

export interface ActionSchema {
  readonly key: string;
  readonly title: string;
  readonly tooltip?: string;
  readonly hotkey?: string;
  readonly inputs: readonly AttributeSchema[];
  readonly allow: Chain;
  readonly stamp: Chain;
  readonly action: Chain;
}

export interface MethodSchema {
  readonly key: string;
  readonly args: readonly string[];
  readonly addsUp: boolean;
  readonly scripts: Chain;
}

export interface TypeSchema {
  readonly key: string;
  readonly title: string;
  readonly tooltip?: string;
  readonly lineage: readonly string[];
  /** The numbers of its members. Types that inherit one unchanged have the same number for it. */
  readonly attributes: readonly number[];
  readonly actions: readonly number[];
  readonly methods: readonly number[];
}

/** A read of an attribute is recorded as the key `id * slotCount + slot`. These slots are the same in every ruleset. */
export const SLOTS = { exists: 0, [ACCOUNT]: 1, [ONLINE]: 2 } as const;

/** Id 0 is never written, so its keys are free: 0 is the clock, and a slot is that attribute of any object. */
export const CLOCK_KEY = 0;

export interface Boot {
  readonly nextId: number;
  readonly nextTimer: number;
  readonly slotCount: number;
  readonly budgets: Readonly<Record<BudgetName, Budget>>;
  /** Set if the host wants to hear which scripts run. */
  readonly coverage?: boolean;
  /** Set if the host wants to hear of every step that scripts take. */
  readonly tracing?: boolean;
}

export type BudgetName = 'click' | 'eval';

export interface Found {
  /** The stored objects that match the scalar values. */
  readonly ids: readonly number[];
  readonly reads: readonly number[];
}

/** What the kernel may ask the host in the middle of a script. */
export interface Questions {
  object(id: number): [type: string, values: JsonObject] | null;
  type(name: string): TypeSchema | null;
  /** Each with the farthest type that has it as it is. */
  members(numbers: number[]): [owner: string, schema: AttributeSchema | ActionSchema | MethodSchema][];
  subtypes(name: string | null): string[];
  /** What id 0 holds under this name; null if no type has such an attribute. */
  nowhere(attribute: string): [Json] | null;
  declared(key: string): number | null;
  find(search: { type: string; where: JsonObject }): Found;
  map(question: [keyof MapQuestions, ...unknown[]]): unknown;
  referrers(id: number): number[];
  seed(unused: null): [number, number, number, number];
  /** The end of a message about an unknown name. */
  suggest(about: { name: string; among: 'types' | 'attributes' | 'keys' | readonly string[] }): string;
  /** The limit on one method's timers, if those that are stored have reached it. */
  timerLimit(method: string): number | null;
  /** Says that a script is running for the first time in this VM. */
  ran(script: number): null;
  /** Tells of a step of a traced run. False once the host has heard enough. */
  traced(event: TraceEvent): boolean;
  /** Whether to run this part of a page. If the VM is then lost, the host knows which part was at fault. */
  step(part: { object: number; type: string; name: string }): boolean;
}

export type Job =
  | { kind: 'eval' }
  /** Gives what the attribute's `migrate` makes of each old value, and stores nothing. */
  | { kind: 'migrate'; attribute: string; values: [id: number, old: Json][] }
  | { kind: 'timer'; object: number; method: string; args: Json[] }
  /** Runs a method on each object, each with its own undo and budget. Gives a `Thrown` for each that failed. */
  | { kind: 'sweep'; method: string; when?: string; objects: number[] }
  | EditJob
  | { kind: 'join'; type: string; account: string; values: JsonObject }
  | { kind: 'presence'; player: number; online: boolean; hooks: boolean }
  | { kind: 'destroy'; object: number; hooks: boolean }
  | ClickJob;

/** Makes objects, sets values through the hooks, runs each `on_create`, destroys, then reads; all in that order. */
export interface EditJob {
  kind: 'edit';
  /** Types. The new objects take the next ids, in this order. */
  create?: string[];
  /** With no value, the object goes back to its type's `default` or `shared` one. */
  writes?: [id: number, attribute: string, value?: Json][];
  destroy?: number[];
  /** The result has a `Reading` for each. */
  reads?: [id: number, attribute: string][];
}

export type Reading = { value: Json } | { error: string };

export interface ClickJob {
  kind: 'click';
  player: number;
  object: number;
  action: string;
  inputs?: JsonObject;
  stamp?: Json;
  /** Set for a caller that was shown no page, and so has no stamp. */
  unstamped?: boolean;
  /** The objects that inputs may name. */
  onPage?: number[];
  /** For each input that names a cell which the player knows, how many steps away that is. */
  onMap?: Record<string, number>;
  /** The only files that inputs may name, besides their choices and defaults. A click from a test or a replay may name any. */
  images?: string[];
}

/** In a title: `!object`, or `!object.price`, whose attribute it captures. */
export const PLACEHOLDER = /[!@]object(?:\.([\p{L}_](?:[\p{L}\p{M}\p{N}_]|-(?=\p{L}))*)|(?![\p{L}\p{N}_]))/u;
export const PANEL_KEYS: readonly string[] = [
  'title',
  'area',
  'text',
  'sprite',
  'objects',
  'contents',
  'actions',
  'stats',
  'until',
  'music',
  'backdrop',
  'grid',
];

export const NOT_ON_OFFER = 'You cannot do that now.';

/** `was` is absent where the object had no value of its own. */
export type Change =
  | [op: 'set', id: number, attribute: string, value: Json, was?: Json]
  | [op: 'unset', id: number, attribute: string, was: Json]
  | [op: 'append', id: number, attribute: string, value: Json]
  | [op: 'remove', id: number, attribute: string, index: number, was: Json]
  | [op: 'put', id: number, attribute: string, key: string, value: Json, was?: Json]
  | [op: 'delete', id: number, attribute: string, key: string, was: Json]
  | [op: 'create', id: number, type: string, values: JsonObject]
  | [op: 'destroy', id: number, type: string, was: JsonObject];

export type SentMessage = [to: number, body: MessageBody];

export type TimerChange =
  | [op: 'start', timer: number, seconds: number, object: number, method: string, args: Json[]]
  | [op: 'cancel', timer: number];

export interface Effects {
  readonly changes: Change[];
  readonly messages: SentMessage[];
  readonly timers?: TimerChange[];
  readonly animations?: Animation[];
  readonly nextId: number;
}

export interface Thrown {
  readonly code: 'refused' | 'script_error' | 'budget_spent';
  readonly message: string;
  readonly stack: string;
  /** The object, and the value of it, that an edit had reached. */
  readonly step?: [id: number, attribute?: string];
}

export type TransactionResult =
  (Effects & { readonly result?: Json; readonly thrown?: never }) | { readonly thrown: Thrown };

export interface LayoutPanel {
  readonly head: PanelHead;
  readonly objects: readonly number[];
  /** Set if they are this object's stored `contents`. The host then follows that list itself, and no read of it is recorded. */
  readonly follows?: number;
  /** Limits the links of its objects. */
  readonly actions?: readonly string[];
  /** Set if objects that fail `may_see` are left out. */
  readonly sighted?: boolean;
  readonly map?: LayoutMap;
}

/** A player's layout, or one object on that player's page. */
export type CellRequest =
  [player: number] | [player: number, object: number, sighted: boolean, actions: readonly string[] | null];

/**
 * A cell is drawn as three lines of JSON: `LayoutPanel`s, an `Entry` or null; the keys that it read; and `Thrown`s, if any.
 * An entry that is known by its text then need not be parsed.
 */
export const LINES_PER_CELL = 3;

export type Request =
  | [op: 'transact', now: number, job: Job, budget: BudgetName, undo?: true]
  /** A click with no inputs or stamp, in the form that QuickJS parses most quickly. */
  | [op: 'click', now: number, player: number, object: number, action: string]
  | [op: 'draw', now: number, cells: CellRequest[], stepwise: boolean]
  | [op: 'simulate', now: number, batch: RunBatch]
  | [op: 'evict'];
