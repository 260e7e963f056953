import { type Consequence, DrudgeError, type JsonObject, type Problem } from '@drudge/protocol';
import { counted } from '@drudge/protocol/counted';
import type { Place } from '@drudge/ruleset';

const OBJECTS_NAMED = 5;

/** Such as `hero 12 "Ann"`. */
export function describeObject(id: number, type: string, { name }: JsonObject): string {
  return `${type} ${id}${name && typeof name === 'string' ? ` ${JSON.stringify(name.slice(0, 60))}` : ''}`;
}

interface Objection {
  readonly at: Place;
  readonly advice: string;
  readonly named: string[];
  objects: number;
}

/** What a change of rules does to a world, and what stands in its way. */
export class Report {
  readonly #tallies = new Map<string, { kind: Consequence['kind']; objects: number }>();
  readonly #objections = new Map<string, Objection>();

  /** `sentence` has `#` where the count goes. The same sentence for several types is given once. */
  add(kind: Consequence['kind'], sentence: string, objects = 1): void {
    const tally = this.#tallies.get(sentence);
    if (tally) tally.objects += objects;
    else if (objects > 0) this.#tallies.set(sentence, { kind, objects });
  }

  object(at: Place, subject: string, advice: string, culprit: () => string): void {
    const objection = this.#objections.get(subject) ?? { at, advice, named: [], objects: 0 };
    this.#objections.set(subject, objection);
    if (objection.objects++ < OBJECTS_NAMED) objection.named.push(culprit());
  }

  refuseIfObjected(): void {
    const problems = [...this.#objections].map(([subject, { at, advice, named, objects }]): Problem => {
      const more = objects > named.length ? `; and ${counted(objects - named.length, 'object')} more` : '';
      const message = `${subject}: ${named.join('; ')}${more}. ${advice}`;
      return { severity: 'error', ...at.file.position(at.start), message };
    });
    if (problems.length > 0) throw DrudgeError.fromProblems(problems);
  }

  get consequences(): Consequence[] {
    return [...this.#tallies].map(([sentence, { kind, objects }]) => ({
      kind,
      objects,
      message: sentence.replace('#', counted(objects, 'object')),
    }));
  }
}
