import type { ValueSpec } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { Place } from './source-file.js';
import type { RulesetFiles } from './sources.js';
import type { ScriptText } from './xml/content.js';
import type { Element } from './xml/element.js';

export type ScriptKind =
  | 'get'
  | 'verify'
  | 'set'
  | 'changed'
  | 'migrate'
  | 'allow'
  | 'stamp'
  | 'action'
  | 'choices'
  | 'method'
  | 'function'
  | 'test'
  | 'invariant'
  | 'eval';

export interface Script extends ScriptText {
  /** Its place in `Ruleset.scripts`. */
  readonly index: number;
  readonly kind: ScriptKind;
  /** What a stack calls it, such as `lamp.fuel verify`. */
  readonly label: string;
  /** The type that declares it, if one does. */
  readonly owner?: string;
  readonly params: readonly string[];
  readonly at: Place;
}

export interface Described {
  readonly key: string;
  readonly name?: string;
  readonly shortdesc?: string;
  readonly longdesc?: string;
  /** The nearest declaration. */
  readonly at: Element;
}

/** Gives the id of the declared object with this key. */
export type KeyResolver = (key: string) => number;

/** A value written in XML. It may name declared objects, whose ids differ from world to world. */
export interface WrittenValue {
  readonly at: Element;
  resolve(ids: KeyResolver): Json;
}

/** An attribute as one type has it, or an action's input. Lists of scripts that replace each other are nearest first. */
export interface Attribute extends Described {
  /** The class as the author wrote it, which may be one that the ruleset declares. */
  readonly className: string;
  /** Absent if it is figured. */
  readonly spec?: ValueSpec;
  /** A figured attribute's bounds only shape its bar. */
  readonly bounds: Pick<ValueSpec, 'min' | 'max'>;
  readonly initial?: WrittenValue;
  readonly shared: boolean;
  readonly args: readonly string[];
  readonly get: readonly Script[];
  readonly choices: readonly Script[];
  /** These three add up, ancestors first. */
  readonly verify: readonly Script[];
  readonly set: readonly Script[];
  readonly changed: readonly Script[];
  readonly was?: string;
  readonly migrate: readonly Script[];
}

export interface Action extends Described {
  readonly linkTitle?: string;
  readonly hotkey?: string;
  readonly inputs: readonly Attribute[];
  readonly allow: readonly Script[];
  readonly stamp: readonly Script[];
  readonly action: readonly Script[];
}

export interface Method extends Described {
  readonly args: readonly string[];
  /** Set for those that the engine calls, whose scripts all run, ancestors first. */
  readonly addsUp: boolean;
  readonly scripts: readonly Script[];
  readonly every?: number;
  readonly when?: string;
}

export interface Type extends Described {
  readonly parents: readonly string[];
  /** The type itself, then its ancestors in C3 order. */
  readonly lineage: readonly string[];
  readonly was?: string;
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly actions: ReadonlyMap<string, Action>;
  readonly methods: ReadonlyMap<string, Method>;
}

export interface Helper extends Described {
  readonly script: Script;
}

export interface DeclaredObject {
  readonly key?: string;
  readonly type: string;
  readonly at: Element;
  /** In the order written. */
  readonly values: ReadonlyMap<string, WrittenValue>;
}

/** A ruleset's files, and what each of its `<uses>` led to. */
export interface Unit extends RulesetFiles {
  readonly uses: Readonly<Record<string, string>>;
}

export interface Ruleset {
  /** The ruleset itself, then those that it uses. */
  readonly units: readonly Unit[];
  readonly name?: string;
  readonly description?: string;
  readonly sprite?: string;
  /** Set when a file could not be read, so that a name which seems unknown may only be out of sight. */
  readonly incomplete: boolean;
  /** The folder that users of this ruleset do not get. */
  readonly private?: string;
  /** Absent if nobody can join. */
  readonly player?: string;
  readonly start?: string;
  readonly types: ReadonlyMap<string, Type>;
  readonly functions: ReadonlyMap<string, Helper>;
  readonly objects: readonly DeclaredObject[];
  readonly tests: ReadonlyMap<string, Helper>;
  readonly invariants: readonly Script[];
  readonly scripts: readonly Script[];
}
