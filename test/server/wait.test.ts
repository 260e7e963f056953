import { formatWait } from '@drudge/protocol/wait';
import { expect, test } from 'vitest';

test.each([
  [-3, '0:00'],
  [0.2, '0:01'],
  [600, '10:00'],
  [3723, '1:02:03'],
  [36_000, '10:00:00'],
  [172_805, '2 d 0:00:05'],
])('a wait of %d seconds reads %s', (seconds, text) => expect(formatWait(seconds)).toBe(text));
