import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { Mistake, type Problems } from '../problems.js';
import type { Place, SourceFile } from '../source-file.js';
import { decodeEntities } from './content.js';
import { maskForParser } from './mask.js';

/** An XML element. Offsets are into the file's text, so that content can be read, and edits spliced, exactly. */
export interface Element extends Place {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: readonly Element[];
  readonly contentStart: number;
  readonly contentEnd: number;
  readonly end: number;
}

type ParsedNode = Record<string | symbol, unknown>;

const ROOT = '<r>';
const METADATA = XMLParser.getMetaDataSymbol() as unknown as symbol;
const OPEN_TAG = /<([^\s/>]+)((?:[^>"']|"[^"]*"|'[^']*')*)>/y;
const ATTRIBUTE = /([^\s=]+)\s*=\s*(["'])(.*?)\2/gs;

// Names are read from the text, since the parser refuses or alters some, such as `constructor`.
const parser = new XMLParser({
  preserveOrder: true,
  captureMetaData: true,
  parseTagValue: false,
  processEntities: false,
  transformTagName: (name) => `_${name}`,
});

/** The whole file as a nameless element. Throws a `Mistake` if it is not well formed. */
export function parseDocument(file: SourceFile, problems: Problems): Element {
  const wrapped = `${ROOT}${maskForParser(file, problems)}</r>`;
  const verdict = XMLValidator.validate(wrapped);
  // The masked text is one line, so a column is an offset.
  if (verdict !== true) throw new Mistake({ file, start: verdict.err.col - 1 - ROOT.length }, verdict.err.msg);
  const [root] = parser.parse(wrapped) as [ParsedNode];
  const end = file.text.length;
  const children = childrenOf(root, file);
  return { name: '', file, start: 0, contentStart: 0, contentEnd: end, end, attributes: new Map(), children };
}

function childrenOf(parent: ParsedNode, file: SourceFile): Element[] {
  const nodes = Object.values(parent)[0] as ParsedNode[];
  return nodes.filter((node) => METADATA in node).map((node) => toElement(node, file));
}

function toElement(node: ParsedNode, file: SourceFile): Element {
  const span = node[METADATA] as { startIndex: number; endIndex: number };
  const [start, end] = [span.startIndex - ROOT.length, span.endIndex - ROOT.length];
  OPEN_TAG.lastIndex = start;
  const [tag, name, rest] = OPEN_TAG.exec(file.text) as unknown as [string, string, string];
  const contentStart = start + tag.length;
  const contentEnd = contentStart === end ? end : file.text.lastIndexOf('</', end - 1);
  const attributes = new Map<string, string>();
  if (rest)
    for (const [, key = '', , value = ''] of rest.matchAll(ATTRIBUTE)) attributes.set(key, decodeEntities(value));
  return { name, file, start, contentStart, contentEnd, end, attributes, children: childrenOf(node, file) };
}
