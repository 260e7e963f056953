import type { Joining } from '@drudge/kernel';
import type { TraceQuestion } from '@drudge/protocol/trace';
import type { Compiled } from '@drudge/sandbox';
import { frozenLiteral, withBindings } from '@drudge/sandbox/compile/bindings';
import type { Runtime } from '../runtime.js';

const INQUIRIES = ['join', 'page', 'links', 'click', 'untraced'];

function joiningOf({ rules, ids, store }: Runtime): Joining {
  const { player: type, start, types } = rules.ruleset;
  return {
    type,
    named: Boolean(type && types.get(type)?.attributes.get('name')?.spec),
    start: start === undefined ? undefined : store.objects.read(ids(start)) ? ids(start) : 0,
  };
}

function callFor(question: Exclude<TraceQuestion, { about: 'script' }>): [name: string, args: unknown[]] {
  switch (question.about) {
    case 'value':
      return ['rpg_get', [question.object, question.attribute, ...(question.args ?? [])]];
    case 'page':
      return ['page', [question.player]];
    case 'links':
      return ['links', [question.player, question.object]];
    case 'click':
      return ['click', [question.player, question.object, question.action, ...[question.inputs ?? []].flat()]];
  }
}

/** The script that answers a question. Only an author's own goes through the compiler, and has places. */
export function scriptFor(question: TraceQuestion, runtime: Runtime): Compiled {
  const inquiries = (kernel: string): string => `${kernel}.inquiries(${JSON.stringify(joiningOf(runtime))})`;
  if (question.about === 'script')
    return withBindings(runtime.rules.compiled.compileEval(question.script), INQUIRIES, inquiries);
  const [name, args] = callFor(question);
  const text = `(kernel)=>()=>({...kernel.api,...${inquiries('kernel')}}).${name}(...${frozenLiteral(args)})`;
  return { name: 'eval', text, frameAt: () => undefined };
}
