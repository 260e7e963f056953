import { DECIMAL_PATTERN, describeValue, parseBoolean } from '@drudge/classes';
import { DrudgeError, type Json, type JsonObject, putKey } from '@drudge/protocol';
import { parsed } from '../audit.js';
import { AS_JSON } from './markup.js';

export function failAt(file: string, line: number, message: string): never {
  throw new DrudgeError('bad_request', `${file}:${line}: ${message}`);
}

/** An element of an export. Each way of reading it refuses what does not fit, and names the line. */
export class Entry {
  readonly children: Entry[] = [];
  /** With each `<char>` in its place. */
  content = '';

  constructor(
    readonly name: string,
    private readonly attributes: Readonly<Record<string, string>>,
    private readonly file: string,
    private readonly line: number,
  ) {}

  fail(message: string): never {
    failAt(this.file, this.line, message);
  }

  has(name: string): boolean {
    return name in this.attributes || name + AS_JSON in this.attributes;
  }

  word(name: string): string {
    if (!this.has(name)) this.fail(`<${this.name}> needs ${name}="…"`);
    const text = this.attributes[name] ?? parsed(this.attributes[name + AS_JSON] as string);
    return typeof text === 'string' ? text : this.fail(`${name + AS_JSON} must be a JSON string`);
  }

  number(name: string): number {
    return this.#number(this.word(name));
  }

  whole(name: string, least = 1, most: number = Number.MAX_SAFE_INTEGER): number {
    const value = this.number(name);
    return Number.isInteger(value) && value >= least && value <= most
      ? value
      : this.fail(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
  }

  text(): string {
    return this.children[0]?.fail(`<${this.name}> holds text, and no elements`) ?? this.content;
  }

  elements(): Entry[] {
    return this.content.trim() === '' ? this.children : this.fail(`<${this.name}> holds elements, and no text`);
  }

  map(): JsonObject {
    const map: JsonObject = {};
    for (const child of this.elements()) {
      const key = child.word('key');
      if (Object.hasOwn(map, key)) child.fail(`the key "${key}" is repeated`);
      putKey(map, key, child.#value());
    }
    return map;
  }

  #value(): Json {
    switch (this.name) {
      case 'text':
        return this.text();
      case 'number':
        return this.#number(this.text());
      case 'boolean':
        return parseBoolean(this.text().trim(), (message) => this.fail(message));
      case 'null':
        return this.text().trim() === '' ? null : this.fail('<null> holds nothing');
      case 'list':
        return this.elements().map((item) =>
          item.has('key') ? item.fail('an item of a list has no key') : item.#value(),
        );
      case 'map':
        return this.map();
      default:
        return this.fail(`<${this.name}> is not a value; use text, number, boolean, null, list or map`);
    }
  }

  #number(written: string): number {
    const isNumber = written.length < 400 && DECIMAL_PATTERN.test(written.trim()) && Number.isFinite(Number(written));
    return isNumber ? Number(written) : this.fail(`${describeValue(written)} is not a number such as 1234.5`);
  }
}
