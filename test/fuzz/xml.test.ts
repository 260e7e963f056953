import { readFileSync } from 'node:fs';
import { loadRuleset, Problems } from '@drudge/ruleset';
import { compileRules } from '@drudge/sandbox';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES, settings } from '../engine/random-scripts.js';
import { damaged, INTERNAL, one } from './support.js';

function problemsIn(text: string) {
  const problems = new Problems();
  const files = [{ path: 'w.xml', text }];
  compileRules(
    loadRuleset('w', problems, () => ({ root: 'w.xml', folder: '.', files })),
    problems,
  );
  return problems.list;
}

const piece = one(
  ...'< > </ /> = " \' & ; <!-- --> <![CDATA[ ]]> <? ?> <?php <! <!DOCTYPE &#0; &#x110000; &#xD800; &nbsp; &lt;'.split(
    ' ',
  ),
  ...'<a> </a> <a/> <é/> <a:b/> <__proto__/> <constructor/> <drudge> </drudge> <script> </get> <item/> <r> </r> 😀 ` ${ { } /*'.split(
    ' ',
  ),
  ...[
    '',
    '',
    ' ',
    '\r',
    '\n',
    '\0',
    '\uFEFF',
    '\u2028',
    '\u00A0',
    '\v',
    ' id="x"',
    ' a="<"',
    ' a=">"',
    " a='/>'",
    '<a / >',
  ],
  ...[
    '<class>map</class>',
    '<of>base</of>',
    '<default>x</default>',
    '<was>n</was>',
    '<parents><parent>derived</parent></parents>',
  ],
);

test.each([RULES, new URL('maps.xml', import.meta.url)])(
  'damaged file %# loads, or has problems with places',
  { timeout: 600_000 },
  (path) => {
    const texts = fc.oneof(damaged(readFileSync(path, 'utf8'), piece), fc.string({ unit: piece, maxLength: 12 }));
    const property = fc.property(texts, (text) => {
      for (const { line, column, message } of problemsIn(text)) {
        expect(message).not.toMatch(INTERNAL);
        expect(Math.min(line, column)).toBeGreaterThan(0);
        expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
      }
    });
    fc.assert(property, settings(600));
  },
);
