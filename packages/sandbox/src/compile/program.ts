import { type Operation, OTHER_CALLS, READING_CALLS } from '@drudge/kernel';
import { DrudgeError, type Frame } from '@drudge/protocol';
import { Mistake, Problems, type Ruleset, type Script, SourceFile } from '@drudge/ruleset';
import { ScriptCompiler } from './analysis.js';
import { isBindable, RESERVED as R } from './parse.js';
import { frameIn } from './positions.js';
import { NO_SHAPES, type Shapes, shapesOf } from './shapes.js';

/** JavaScript for the VM: a function that takes the kernel's runtime. */
export interface Compiled {
  /** What QuickJS calls it in a stack. */
  readonly name: 'rules' | 'eval';
  readonly text: string;
  /** The place in a script of a line and column of `text`; nothing if the compiler wrote that line. */
  frameAt(line: number, column: number): Frame | undefined;
}

export interface CompiledRules extends Compiled {
  compileEval(code: string): Compiled;
}

const PRELUDE = `(function(${R}){'use strict';
const {${[...READING_CALLS, ...OTHER_CALLS].join()}}=${R}.api,Math=globalThis.Math;
var {cache:${R}Table,log:${R}Log,rollBack:${R}RollBack,load:${R}Load,run:${R}Run,judge:${R}Judge,makeSuper:${R}Super,ownThis:${R}OwnThis}=${R},${R}Get=rpg_get,${R}Here=()=>{};{`;

/** Names through which a script could write, roll or learn who clicked. */
const HARMFUL: readonly string[] = [...OTHER_CALLS, '$player', '$super', 'random', 'Math', 'globalThis'];

class ProgramText {
  readonly #lines: string[] = [];
  #nextLine = 1;
  readonly #placed: { script: Script; firstLine: number; endLine: number }[] = [];
  readonly #used = new Map<string, [Operation, string]>();

  constructor(
    private readonly name: Compiled['name'],
    private readonly shapes: Shapes,
  ) {
    this.write(PRELUDE);
  }

  write(text: string): void {
    this.#lines.push(text);
    this.#nextLine += text.split('\n').length;
  }

  writeScript(compiler: ScriptCompiler): void {
    const firstLine = this.#nextLine;
    const { text, used } = compiler.output(this.shapes);
    this.write(text);
    this.#placed.push({ script: compiler.script, firstLine, endLine: this.#nextLine });
    for (const operation of used) this.#used.set(operation.join(), operation);
  }

  finish(result: string): Compiled {
    this.write(`${R}.provideFallbacks(${JSON.stringify([...this.#used.values()])});return ${result}}})`);
    const [placed, shapes] = [this.#placed, this.shapes];
    return {
      name: this.name,
      text: this.#lines.join('\n'),
      frameAt(line, column) {
        const found = placed.find(({ firstLine, endLine }) => line >= firstLine && line < endLine);
        return found && frameIn(found.script, shapes, line - found.firstLine + 1, column);
      },
    };
  }
}

function attemptCompiling<T>(problems: Problems, script: Script, compile: () => T): T | undefined {
  return problems.attempt(() => {
    try {
      return compile();
    } catch (error) {
      throw error instanceof RangeError ? new Mistake(script.at, 'this script is nested too deeply') : error;
    }
  });
}

/** Adds each syntax error to `problems`. With `direct` off, every call goes the general way. */
export function compileRules(ruleset: Ruleset, problems: Problems, direct = true): CompiledRules {
  const compilers = ruleset.scripts.map((script) =>
    attemptCompiling(problems, script, () => new ScriptCompiler(script)),
  );
  const mentions = compilers.map((compiler) => compiler?.analysis.mentions);
  const ownReads = ({ index }: Script): readonly string[] | undefined =>
    [...(mentions[index] ?? [])].some((name) => ruleset.functions.has(name))
      ? undefined
      : compilers[index]?.analysis.ownReads;
  const shapes = direct ? shapesOf(ruleset, ownReads) : NO_SHAPES;
  const program = new ProgramText('rules', shapes);
  program.write(`${R}.provideMemos(${JSON.stringify([...shapes.remembered])});`);
  program.write(`${R}.onTableChange((table)=>{${R}Table=table});var ${R}Scripts=[`);
  for (const compiler of compilers) {
    if (compiler) attemptCompiling(problems, compiler.script, () => program.writeScript(compiler));
    program.write(',');
  }
  program.write('];');
  for (const { key, at, script } of ruleset.functions.values()) {
    if (!isBindable(key))
      problems.error(at, `a function cannot be called "${key}": JavaScript keeps that name, or does not allow it`);
    program.write(`const ${key}=${R}.helpers.${key}=${R}.helper(${R}Scripts[${script.index}],${script.index});`);
  }
  const harmless = harmlessScripts(ruleset, mentions);

  function compileEval(code: string): Compiled {
    const file = new SourceFile('script', code);
    const placeOf = (start: number): Script['at'] => ({ file, start });
    const script: Script = { code, placeOf, at: placeOf(0), index: -1, kind: 'eval', label: 'eval', params: [] };
    const [found, text] = [new Problems(), new ProgramText('eval', shapes)];
    attemptCompiling(found, script, () => {
      const compiler = new ScriptCompiler(script);
      text.write(
        `const {${[...compiler.analysis.mentions].filter((name) => ruleset.functions.has(name)).join()}}=${R}.helpers;var ${R}Script=`,
      );
      text.writeScript(compiler);
    });
    const [problem] = found.list;
    if (problem)
      throw new DrudgeError('script_error', problem.message, {
        frames: [{ ...file.position(0), line: problem.line, column: problem.column, script: 'eval' }],
      });
    text.write(';');
    return text.finish(`${R}Script`);
  }

  return { ...program.finish(`{scripts:${R}Scripts,harmless:[${harmless.join()}]}`), compileEval };
}

/** 1 for each script that names nothing harmful, nor any function that does. */
function harmlessScripts(ruleset: Ruleset, mentions: readonly (ReadonlySet<string> | undefined)[]): number[] {
  const mentionedBy = new Map<string, Script[]>();
  for (const script of ruleset.scripts) {
    for (const name of mentions[script.index] ?? [])
      if (!mentionedBy.get(name)?.push(script)) mentionedBy.set(name, [script]);
  }
  const harmless = ruleset.scripts.map(() => 1);
  const harmful = new Set(HARMFUL);
  for (const name of harmful) {
    for (const { index, kind, label } of mentionedBy.get(name) ?? []) {
      // Only a `get` hides the player, so in other scripts the name itself does no harm.
      if (name === '$player' && kind !== 'function') continue;
      harmless[index] = 0;
      if (kind === 'function') harmful.add(label);
    }
  }
  return harmless;
}
