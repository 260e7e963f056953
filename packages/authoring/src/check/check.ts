import type { Problem } from '@drudge/protocol';
import type { Ruleset } from '@drudge/ruleset';
import { checkScriptAssets, checkWrittenAssets } from './assets.js';
import { CallChecker } from './calls.js';
import { checkMapViews } from './maps.js';
import { checkView } from './panels.js';
import { checkClampOrder, checkComparisons, checkReturns } from './pitfalls.js';
import { Program, unlessBroken } from './program.js';
import { readOnlyChecker } from './read-only.js';
import { checkTitles } from './titles.js';
import { checkUnusedMembers, checkUnusedVariables } from './unused.js';
import { checkVariables, scriptsOfPlay } from './variables.js';

/**
 * What is wrong in the scripts, titles and assets of a ruleset. None of it stops the ruleset from loading.
 * The ruleset may have loaded with errors: every script that parses is checked. `art` is the paths of its sprites and sounds, if they are not on disk.
 */
export function findMistakes(ruleset: Ruleset, art?: readonly string[]): Problem[] {
  const program = new Program(ruleset, art && new Set(art));
  const [ofPlay, checkReadOnly] = [scriptsOfPlay(program), readOnlyChecker(program)];
  for (const [script, inference] of program.scripts) {
    const { tree } = inference;
    const calls = new CallChecker(program, inference);
    unlessBroken(() => {
      checkVariables(program, tree, ofPlay.has(script));
      for (const call of tree.calls) calls.check(call);
      checkScriptAssets(program, tree);
      checkMapViews(program, tree);
      checkReadOnly(inference);
      checkReturns(program, tree);
      checkComparisons(program, inference);
      if (program.isOwn(script.at)) checkUnusedVariables(program, tree);
    });
  }
  unlessBroken(() => checkView(program));
  checkTitles(program);
  checkClampOrder(program);
  checkWrittenAssets(program);
  checkUnusedMembers(program);
  return program.problems.list;
}
