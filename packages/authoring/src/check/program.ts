import { join } from 'node:path';
import { displayPath, Mistake, type Place, Problems, type Ruleset, type Script } from '@drudge/ruleset';
import type { AnyNode } from 'acorn';
import { Bindings } from './bindings.js';
import { Catalog } from './catalog.js';
import { Inference } from './infer.js';
import { memo } from './memo.js';
import { ScriptTree } from './script-tree.js';
import { isCaught } from './usage.js';
import type { Value } from './values.js';

/** How many scripts deep a returned value is followed. */
const MAX_DEPTH = 16;

/** Gives undefined for a script that does not parse or is nested too deeply, both of which the compiler reports. */
export function unlessBroken<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Mistake || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** All that is known of a ruleset's scripts, and what has been found wrong with them. */
export class Program {
  readonly problems: Problems = new Problems();
  readonly catalog: Catalog;
  readonly bindings: Bindings;
  /** The ruleset's own files, by the names that messages use, each with its path in the ruleset. */
  readonly ownFiles: ReadonlyMap<string, string>;
  /** Those that parse. */
  readonly scripts = new Map<Script, Inference>();
  readonly #resultOf = memo((script: Script): Value => this.scripts.get(script)?.result());
  #depth = 0;

  constructor(
    readonly ruleset: Ruleset,
    readonly art?: ReadonlySet<string>,
  ) {
    this.catalog = new Catalog(ruleset);
    const [own] = ruleset.units;
    this.ownFiles = new Map(own?.files.map(({ path }) => [displayPath(join(own.folder, path)), path]));
    this.bindings = new Bindings(ruleset, this.ownFiles);
    for (const script of ruleset.scripts)
      unlessBroken(() => this.scripts.set(script, new Inference(new ScriptTree(script), this)));
  }

  /** False for what is brought by <uses>. */
  isOwn({ file }: Place): boolean {
    return this.ownFiles.has(file.name);
  }

  treeOf(script: Script | undefined): ScriptTree | undefined {
    return script && this.scripts.get(script)?.tree;
  }

  /** The declared function that a name in a script means. */
  functionAt(tree: ScriptTree, name: AnyNode): Script | undefined {
    return this.ruleset.functions.get(tree.freeName(name) ?? '')?.script;
  }

  resultOf(script: Script): Value {
    try {
      return ++this.#depth > MAX_DEPTH ? undefined : this.#resultOf(script);
    } finally {
      this.#depth--;
    }
  }

  /** Reports what would fail when it ran. That is only a warning where the script would catch it. */
  fail(tree: ScriptTree, node: AnyNode, message: string): void {
    this.problems[isCaught(tree, node) ? 'warn' : 'error'](tree.placeOf(node), message);
  }
}
