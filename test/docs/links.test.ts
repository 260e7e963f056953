import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { captures, ROOT, read } from './pages.js';

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
const prose = (page) => read(page).replace(/^```.*?^```/gms, '');
const anchors = (page) =>
  captures(prose(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages.filter((page) => page.endsWith('.md')))('the links in %s lead somewhere', (page) => {
  const broken = captures(prose(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchors(target).includes(anchor));
  });
  expect([...new Set(broken)]).toEqual([]);
});
