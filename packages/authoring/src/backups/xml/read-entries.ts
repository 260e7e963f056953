import { createReadStream } from 'node:fs';
import { SaxesParser } from 'saxes';
import { Entry, failAt } from './entry.js';
import { FORMAT, ROOT } from './markup.js';

/** For one entry, which is all that is held in memory. Values themselves nest at most 64 deep. */
const MOST = { megabytes: 128, elements: 2_000_000, depth: 100 };

/** Gives the root of an export, with no children, and then each of its children, whole. */
export async function* readEntries(file: string): AsyncGenerator<Entry> {
  const parser = new SaxesParser();
  const fail = (message: string): never => failAt(file, parser.line, message);
  const [open, ready]: [Entry[], Entry[]] = [[], []];
  let [start, elements] = [0, 0];
  const addText = (text: string): void => {
    if (open.length > 1) (open.at(-1) as Entry).content += text;
    else if (text.trim() !== '') fail('there is text outside any entry');
  };

  parser.on('error', ({ message }) => fail(`this is not well-formed XML: ${message.replace(/^\d+:\d+: |\.$/g, '')}`));
  parser.on('doctype', () => fail('an export has no DOCTYPE'));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    const entry = new Entry(name, attributes, file, parser.line);
    if (open.length === 0) ready.push(checkedRoot(entry));
    if (open.push(entry) > MOST.depth) fail(`elements are nested more than ${MOST.depth} deep`);
    if (name !== 'char' && ++elements > MOST.elements)
      fail(`one entry has more than ${MOST.elements.toLocaleString('en')} elements`);
  });
  parser.on('closetag', () => {
    const entry = open.pop() as Entry;
    if (entry.name === 'char') addText(String.fromCharCode(entry.whole('code', 0, 0xffff)));
    else if (open.length > 1) (open.at(-1) as Entry).children.push(entry);
    else if (open.length === 1) {
      ready.push(entry);
      [start, elements] = [parser.position, 0];
    }
  });

  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (bytes?: Buffer): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      return fail('from here or a later line, the file is not UTF-8; save it as UTF-8');
    }
  };
  let read = 0;
  for await (const bytes of createReadStream(file)) {
    const text = decode(bytes);
    parser.write(text);
    read += text.length;
    if (read - start > MOST.megabytes * 2 ** 20) fail(`one entry is over the limit of ${MOST.megabytes} MB`);
    yield* ready.splice(0);
  }
  if (open.length > 0) fail(`the file ends before </${ROOT}>, so part of it is missing`);
  parser.write(decode()).close();
}

function checkedRoot(root: Entry): Entry {
  if (root.name !== ROOT) root.fail(`this is not an export of a world, which starts with <${ROOT}>`);
  const format = root.whole('format');
  if (format > FORMAT) root.fail(`it is in format ${format}, and this Drudge reads up to ${FORMAT}; upgrade Drudge`);
  return root;
}
