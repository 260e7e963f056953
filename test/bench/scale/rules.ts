import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BENCHMARK = readFileSync(new URL('../world.xml', import.meta.url), 'utf8');

/** Writes the benchmark's rules as the world `w`, whose players are of the type `guest`, with this inside it. */
export function writeGuestRules(folder: string, guest: string) {
  mkdirSync(folder, { recursive: true });
  const [ruleset, data] = [join(folder, 'w.xml'), join(folder, 'data')];
  const rules = BENCHMARK.replace('<player>hero</player>', '<player>guest</player>');
  writeFileSync(ruleset, `${rules}<guest><parents><parent>actor</parent></parents>${guest}</guest>`);
  return { ruleset, data, args: [ruleset, '--data', data] };
}
