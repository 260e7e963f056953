import type { Compiled } from '@drudge/sandbox';

/** An expression of the tools' own, to run as an `eval`. It sees the kernel's `runtime`, and adds nothing to a stack. */
export function snippet(expression: string): Compiled {
  return { name: 'eval', text: `(runtime=>()=>${expression})`, frameAt: () => undefined };
}
