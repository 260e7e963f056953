import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
export const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
export const examples = (path: string, language: string) =>
  captures(read(path), new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'));

/** The cells of each row of the first table whose header starts with this cell. */
export function table(path: string, header: string) {
  const lines = read(path)
    .split(/\n\n+/)
    .find((block) => block.startsWith(`| ${header} |`))
    .trim()
    .split('\n');
  return lines.slice(2).map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

export const codeIn = (text: string) => captures(text, /`([^`]+)`/g);
