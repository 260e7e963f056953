import type { Operation } from '@drudge/kernel';
import type { Script } from '@drudge/ruleset';
import { LRUCache } from 'lru-cache';
import { ownReads } from './own-reads.js';
import { type ParsedScript, parseScript } from './parse.js';
import { rewrite } from './rewrite.js';
import type { Shapes } from './shapes.js';
import { reboundNames } from './targets.js';

export interface Output {
  readonly text: string;
  /** The operations that it calls directly. */
  readonly used: readonly [Operation, string][];
}

/** What the compiler knows of a script. It is kept, so that a reload compiles only the scripts that differ. */
export interface Analysis {
  readonly mentions: ReadonlySet<string>;
  readonly ownReads: readonly string[] | undefined;
  /** The texts in it, which are all that its output can depend on in the shapes. */
  readonly literals: readonly string[];
  output?: Output & { readonly madeFor: string };
}

const CACHED_CHARACTERS = 8_000_000;
const analyses = new LRUCache<string, Analysis>({
  maxSize: CACHED_CHARACTERS,
  sizeCalculation: (_, key) => key.length + 200,
});

/** Compiles one script. It throws a `Mistake` if it is not fit to run. */
export class ScriptCompiler {
  readonly analysis: Analysis;
  #parsed: ParsedScript | undefined;

  constructor(readonly script: Script) {
    const key = `${script.kind}(${script.params})${script.code}`;
    this.analysis = analyses.get(key) ?? this.#analyse();
    analyses.set(key, this.analysis);
  }

  output(shapes: Shapes): Output {
    const { analysis, script } = this;
    const { plain, collections, remembered, attributeArity, methodArity } = shapes;
    const facts = analysis.literals.map((name) => [
      plain.has(name),
      collections.has(name),
      remembered.has(name),
      attributeArity.get(name),
      methodArity.get(name),
    ]);
    const madeFor = `${facts} ${analysis.mentions.has('$super') && script.index}`;
    if (analysis.output?.madeFor !== madeFor) {
      const { output, used } = rewrite(this.#parsed ?? parseScript(script), shapes);
      analysis.output = { text: output.toString(), used, madeFor };
    }
    this.#parsed = undefined;
    return analysis.output;
  }

  #analyse(): Analysis {
    const parsed = parseScript(this.script);
    this.#parsed = parsed;
    const { mentions, literals } = parsed;
    return {
      mentions,
      literals,
      ownReads: this.script.kind === 'get' ? ownReads(parsed, reboundNames(parsed.tree)) : undefined,
    };
  }
}
