import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Turns } from '../worlds/turns.js';

/** 32 MB of memory for each hash. The cost is stored with the hash, so it can be raised later. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

/** Node has four threads for such work. One is left free, since reading a file or connecting to PostgreSQL needs it too. */
const lanes = [new Turns(), new Turns(), new Turns()];
let hashes = 0;

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return (lanes[hashes++ % lanes.length] as Turns).take(() => deriveNow(password, salt, cost));
}

function deriveNow(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), key.toString('base64')].join('$');
}

export async function passwordMatches(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64'), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64'));
}
