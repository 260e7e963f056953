import { PANEL_KEYS } from '@drudge/kernel';
import type { AnyNode } from 'acorn';
import { checkAssetPath } from './assets.js';
import { didYouMean, whyUnknown } from './names.js';
import type { Program } from './program.js';
import { branchesOf, propertyName, textIn } from './script-tree.js';

/** What an item such as `hurt && 'wounds'` may come to. */
function outcomesOf(node: AnyNode): AnyNode[] {
  return branchesOf(node).flatMap((branch) =>
    branch.type === 'LogicalExpression' && branch.operator === '&&' ? outcomesOf(branch.right) : branch,
  );
}

function listedIn(node: AnyNode): AnyNode[] {
  const lists = outcomesOf(node).filter((list) => list.type === 'ArrayExpression');
  return lists.flatMap(({ elements }) => elements.flatMap((item) => (item ? outcomesOf(item) : [])));
}

/** Checks the panels that are written out in what the player's `view` returns. */
export function checkView(program: Program): void {
  const { ruleset, catalog } = program;
  const tree = program.treeOf(ruleset.types.get(ruleset.player ?? '')?.attributes.get('view')?.get[0]);
  if (!tree) return;
  const panels = tree.returns.flatMap(({ argument }) => (argument ? listedIn(argument) : []));
  for (const property of panels.flatMap((panel) => (panel.type === 'ObjectExpression' ? panel.properties : []))) {
    const key = propertyName(property);
    if (key === undefined || property.type !== 'Property') continue;
    if (!PANEL_KEYS.includes(key))
      program.fail(tree, property, `a panel has no "${key}"${didYouMean(key, PANEL_KEYS)}`);
    // A panel's files need no folder to be told from a table's names.
    for (const branch of ['sprite', 'backdrop', 'music'].includes(key) ? branchesOf(property.value) : [])
      checkAssetPath(program, tree.placeOf(branch), textIn(branch) ?? '');
    for (const item of key === 'stats' || key === 'actions' ? listedIn(property.value) : []) {
      const name = textIn(item);
      const why =
        name &&
        (key === 'stats'
          ? whyUnknown(catalog, 'attribute', name, [{ type: ruleset.player }])
          : whyUnknown(catalog, 'action', name));
      if (why) program.fail(tree, item, why);
    }
  }
}
