import { LRUCache } from 'lru-cache';
import type { Problems } from '../problems.js';
import type { SourceFile } from '../source-file.js';
import { type Element, parseDocument } from './element.js';

const CACHED_CHARACTERS = 8_000_000;

/** The last faultless version of each file, so that a reload parses only what was saved. */
const documents = new LRUCache<string, Element>({
  maxSize: CACHED_CHARACTERS,
  sizeCalculation: ({ file }) => file.text.length + 200,
});

/** Undefined if it is not well formed. */
export function parseOrRecall(file: SourceFile, problems: Problems): Element | undefined {
  const known = documents.get(file.name);
  if (known?.file.text === file.text) return known;
  const before = problems.count;
  const document = problems.attempt(() => parseDocument(file, problems));
  if (document && problems.count === before) documents.set(file.name, document);
  return document;
}
