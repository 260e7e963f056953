/** Called once the batch's pages are drawn. Gives the task's result as JSON. */
export type Reply<T> = (() => string) & { readonly gives?: T };

export const NOTHING: Reply<null> = () => 'null';

export function replyWith<T>(value: T): Reply<T> {
  return () => JSON.stringify(value);
}
