import { expect, test } from 'vitest';
import { FAULTS, surviveFailovers } from '../crash/failover.js';
import { tempFolder } from '../support/files.js';

test('no click is lost or doubled, and only the owner writes, as owners and the database fail', async () => {
  const { clicks, transactions } = await surviveFailovers(tempFolder(), FAULTS.length, 1);

  expect(clicks).toBeGreaterThan(0);
  expect(transactions).toBeGreaterThan(clicks);
}, 300_000);
