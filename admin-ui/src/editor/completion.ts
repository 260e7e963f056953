import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import type { RulesOverview } from '@drudge/protocol/rule-edit';
import { CALLS } from './calls.js';

export interface Vocabulary {
  readonly rules?: RulesOverview;
  readonly variables: readonly string[];
}

const CALL_OPTIONS: Completion[] = Object.entries(CALLS).map(([label, [args, info]]) => ({
  label,
  info,
  detail: `(${args})`,
  type: 'function',
}));

function namesFor(argument: string | undefined, rules: RulesOverview): readonly string[] {
  if (argument === 'attribute') return rules.attributes;
  if (argument === 'method') return rules.methods;
  if (argument === 'type') return rules.types.map(({ key }) => key);
  return argument === 'key' ? rules.objects.map(({ key }) => key) : [];
}

/** Offers calls, functions and variables; and inside a call's quotes, the names that fit that argument. */
export function complete(context: CompletionContext, { rules, variables }: Vocabulary): CompletionResult | null {
  const code = context.state.doc.toString();
  const node = javascriptLanguage.parser.parse(code).resolveInner(context.pos, -1);
  if (node.name === 'String') {
    const list = node.parent;
    const callee = list?.name === 'ArgList' && list.prevSibling;
    if (!callee || !rules) return null;
    const index = list.getChildren(',').filter(({ from }) => from < node.from).length;
    const argument = CALLS[code.slice(callee.from, callee.to)]?.[0]?.split(', ')[index];
    const options = namesFor(argument, rules).map((label) => ({ label, type: 'property' }));
    return { from: node.from + 1, options, validFor: /^[\p{L}\p{N}_-]*$/u };
  }
  const word = context.matchBefore(/[$\w]+/);
  if (/Comment|TemplateString|PropertyName|Definition/.test(node.name) || !(word || context.explicit)) return null;
  return {
    from: word?.from ?? context.pos,
    validFor: /^[$\w]*$/,
    options: [
      ...CALL_OPTIONS,
      ...variables.map((label) => ({ label, type: 'variable' })),
      ...(rules?.functions ?? []).map(({ key, detail, shortdesc }) => ({
        label: key,
        detail,
        info: shortdesc,
        type: 'function',
      })),
    ],
  };
}
