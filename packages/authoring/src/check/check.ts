import type { Problem } from '@drudge/protocol';
import type { Ruleset } from '@drudge/ruleset';
import { checkScriptAssets, checkWrittenAssets } from './assets.js';
import { ownFiles } from './bindings.js';
import { CallChecker } from './calls.js';
import { Program, unlessBroken } from './program.js';
import { readOnlyChecker } from './read-only.js';
import { checkTitles } from './titles.js';
import { checkUnusedMembers, checkUnusedVariables } from './unused.js';
import { checkVariables, scriptsOfPlay } from './variables.js';

/**
 * What is wrong in the scripts, titles and assets of a ruleset. None of it stops the ruleset from loading.
 * The ruleset may have loaded with errors: every script that parses is checked.
 */
export function findMistakes(ruleset: Ruleset): Problem[] {
  const program = new Program(ruleset);
  const [ofPlay, own, checkReadOnly] = [scriptsOfPlay(program), ownFiles(ruleset), readOnlyChecker(program)];
  for (const [script, inference] of program.scripts) {
    const { tree } = inference;
    const calls = new CallChecker(program, inference);
    unlessBroken(() => {
      checkVariables(program, tree, ofPlay.has(script));
      for (const call of tree.calls) calls.check(call);
      checkScriptAssets(program, tree);
      if (own.has(script.at.file.name)) checkUnusedVariables(program, tree);
      checkReadOnly(inference);
    });
  }
  checkTitles(program);
  checkWrittenAssets(program);
  checkUnusedMembers(program);
  return program.problems.list;
}
