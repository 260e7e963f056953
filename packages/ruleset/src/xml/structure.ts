import { type Problems, suggestion } from '../problems.js';
import { strayText, textOf } from './content.js';
import type { Element } from './element.js';

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_-]*$/u;
const LIST_ITEMS: readonly string[] = ['item', 'parent'];
const WITH_ATTRIBUTES: Readonly<Record<string, readonly string[]>> = { item: ['key'] };

/** Reads the children of elements, and reports whatever does not belong there. Nothing is dropped silently. */
export class Structure {
  constructor(readonly problems: Problems) {}

  text(element: Element | undefined): string | undefined {
    return element && this.problems.attempt(() => textOf(element));
  }

  children(parent: Element | undefined): readonly Element[] {
    if (!parent) return [];
    const stray = strayText(parent);
    const where = parent.name ? `directly inside <${parent.name}>, which holds only elements` : 'outside any element';
    if (stray) this.problems.error(stray, `there is text ${where}`);
    return parent.children;
  }

  xmlAttributes(element: Element, allowed: readonly string[] = []): void {
    for (const name of element.attributes.keys()) {
      if (allowed.includes(name)) continue;
      const hint = suggestion(name, allowed) || `; properties are written as elements: <${name}>…</${name}>`;
      this.problems.error(element, `<${element.name}> takes no ${name}="…"${hint}`);
    }
  }

  /** Children with fixed names, each at most once. Those named `repeatable` are left for the caller. */
  properties(parent: Element, allowed: readonly string[], repeatable?: string): Map<string, Element> {
    const found = new Map<string, Element>();
    for (const child of this.children(parent)) {
      this.xmlAttributes(child);
      if (!allowed.includes(child.name)) this.#unknown(child, parent, allowed);
      else if (child.name !== repeatable) this.#addOnce(found, child);
    }
    return found;
  }

  /** Children that the author names, such as attributes, each at most once. */
  named(parent: Element | undefined): Map<string, Element> {
    const found = new Map<string, Element>();
    for (const child of this.children(parent)) {
      this.xmlAttributes(child);
      if (this.hasUsableName(child)) this.#addOnce(found, child);
    }
    return found;
  }

  /** Children that all have one name, such as `<parent>`. */
  list(parent: Element | undefined, name: string): Element[] {
    return this.children(parent).filter((child) => {
      this.xmlAttributes(child, WITH_ATTRIBUTES[name]);
      if (child.name !== name) this.#unknown(child, parent as Element, [name]);
      return child.name === name;
    });
  }

  hasUsableName(element: Element): boolean {
    const usable = NAME.test(element.name) && element.name !== '__proto__';
    if (!usable) this.problems.error(element, `"${element.name}" cannot be a name: use letters, digits, _ and -`);
    return usable;
  }

  #unknown(child: Element, parent: Element, allowed: readonly string[]): void {
    this.problems.error(child, `unknown element <${child.name}> in <${parent.name}>${suggestion(child.name, allowed)}`);
  }

  #addOnce(found: Map<string, Element>, element: Element): void {
    const first = found.get(element.name);
    if (!first) return void found.set(element.name, element);
    this.problems.error(element, `<${element.name}> is repeated; the first is ${whereIs(first, element)}`);
    // Nothing else will read this one, so what it repeats in turn is reported here.
    const inside = new Map<string, Element>();
    for (const child of element.children) if (!LIST_ITEMS.includes(child.name)) this.#addOnce(inside, child);
  }
}

/** Where `other` is, said to someone who is looking at `from`. */
export function whereIs(other: Element, from: Element): string {
  const { file, line } = other.file.position(other.start);
  return other.file === from.file ? `on line ${line}` : `at ${file}:${line}`;
}
