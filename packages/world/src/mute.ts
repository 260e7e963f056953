import { sameJson } from '@drudge/classes';
import { type Click, DrudgeError, type Field, type Link } from '@drudge/protocol';

/** A click as the server passes it on. A player cannot send these marks, or leave them out. */
export interface MarkedClick extends Click {
  readonly muted?: boolean;
  /** The player's own images among the inputs. */
  readonly images?: string[];
}

const WORDLESS_CLASSES = new Set(['number', 'decimal', 'boolean', 'choice', 'object', 'type', 'cell']);

function takesWords(field: Field): boolean {
  return !field.choices && !WORDLESS_CLASSES.has(field.class === 'array' ? (field.of ?? '') : field.class);
}

/** The engine cannot tell which actions are speech, so a muted player may send no words of their own to any. */
export function refuseMutedWords({ fields }: Link, { muted, inputs }: MarkedClick): void {
  if (!muted) return;
  for (const field of fields?.filter(takesWords) ?? []) {
    const given = inputs?.[field.name];
    if (given !== undefined && given !== '' && !sameJson(given, field.default ?? null))
      throw new DrudgeError('refused', 'An admin has muted you, so you cannot send text.');
  }
}
