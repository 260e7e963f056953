import { Mistake, type Place, type Script } from '@drudge/ruleset';
import { type FunctionExpression, type Options, parse, type Token, tokTypes } from 'acorn';

/** Compiled code keeps its own variables under this prefix, so scripts may not use it. */
export const RESERVED = '__drudge';

export interface ParsedScript {
  readonly script: Script;
  /** The script as a function expression in brackets. */
  readonly text: string;
  /** Where in `text` the script's own code begins. */
  readonly bodyStart: number;
  readonly tree: FunctionExpression;
  /** Every name in it, properties included. `Math` counts only where it is not followed by a plain property. */
  readonly mentions: ReadonlySet<string>;
  /** Every text in quotes in it. */
  readonly literals: readonly string[];
  /** Where statements end without a semicolon. */
  readonly openEnds: readonly number[];
  placeOf(offset: number): Place;
}

const OPTIONS: Options = { ecmaVersion: 2024, strict: true, preserveParens: true, allowHashBang: false };

/** Throws a `Mistake` if the script is not a strict JavaScript function body. */
export function parseScript(script: Script, code: string = script.code): ParsedScript {
  const head = `(function(${script.params.join(',')}){`;
  const text = `${head}${code}\n})`;
  const placeOf = (offset: number): Place =>
    offset < head.length ? script.at : script.placeOf(Math.min(offset - head.length, code.trimEnd().length));
  const tokens: Token[] = [];
  const openEnds: number[] = [];
  let xmlComment: [number, number] | undefined;
  const onComment = (_block: boolean, _text: string, start: number): void => {
    const end = text.startsWith('<!--', start) ? text.indexOf('-->', start) : -1;
    if (end >= 0) xmlComment ??= [start - head.length, end + 3 - head.length];
  };

  let tree: FunctionExpression | undefined;
  let failure: Mistake | undefined;
  try {
    const program = parse(text, {
      ...OPTIONS,
      onToken: tokens,
      onComment,
      onInsertedSemicolon: (end) => openEnds.push(end),
    });
    const [statement] = program.body;
    const inner =
      statement?.type === 'ExpressionStatement' &&
      statement.expression.type === 'ParenthesizedExpression' &&
      statement.expression.expression;
    if (inner && inner.type === 'FunctionExpression' && inner.end === text.length - 1) tree = inner;
    else failure = new Mistake(script.at, 'syntax error: this script has a "}" that closes nothing');
  } catch (error) {
    const { pos = 0, message } = error as SyntaxError & { pos?: number };
    failure = new Mistake(placeOf(pos), `syntax error: ${explain(message, text, pos)}`);
  }
  // JavaScript would take `<!--` to the end of its line, and drop any code that follows the XML comment there.
  if (xmlComment) {
    const [start, end] = xmlComment;
    return parseScript(
      script,
      code.slice(0, start) + code.slice(start, end).replace(/[^\r\n]/g, ' ') + code.slice(end),
    );
  }
  if (!tree) throw failure;
  return {
    script,
    text,
    bodyStart: head.length,
    tree,
    mentions: mentionsIn(tokens, placeOf),
    literals: [
      ...new Set(
        tokens.flatMap((token) => (token.type === tokTypes.string ? (token as Token & { value: string }).value : [])),
      ),
    ],
    openEnds: openEnds.filter((end) => end < text.length),
    placeOf,
  };
}

function mentionsIn(tokens: readonly Token[], placeOf: (offset: number) => Place): Set<string> {
  const mentions = new Set<string>();
  tokens.forEach((token, index) => {
    if (token.type !== tokTypes.name) return;
    const { value: name } = token as Token & { value: string };
    if (name.startsWith(RESERVED))
      throw new Mistake(placeOf(token.start), `names that start with ${RESERVED} are the engine's`);
    if (name !== 'Math' || tokens[index + 1]?.type !== tokTypes.dot) mentions.add(name);
  });
  return mentions;
}

function explain(message: string, text: string, position: number): string {
  const line = text.slice(text.lastIndexOf('\n', position) + 1).split('\n', 1)[0] as string;
  if (/\bforeach\s*\(/.test(line))
    return 'scripts are JavaScript, not PHP; write for (const item of list) in place of foreach';
  if (/[‘’“”]/.test(text[position] ?? '')) return `${text[position]} is a curly quote; use a straight one`;
  if (position >= text.length - 3) return 'the script ends too soon, or its brackets do not match';
  const plain = message.replace(/ \(\d+:\d+\)$/, '');
  return plain[0]?.toLowerCase() + plain.slice(1);
}

export function isBindable(name: string): boolean {
  try {
    parse(`let ${name};`, OPTIONS);
    return !name.startsWith(RESERVED);
  } catch {
    return false;
  }
}
