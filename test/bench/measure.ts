export const SECONDS = 2;
const REPEATS = 3;

/** The median of each field over the repeats. */
export async function medianOf(sample) {
  const runs = [];
  for (let i = 0; i < REPEATS; i++) runs.push(await sample());
  const median = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[REPEATS >> 1];
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(key)]));
}

/** Times `call`, which does `operations` operations, after one warm-up. `reset` runs off the clock. */
export async function rateOf(operations, call, reset = async () => {}) {
  await reset();
  await call();
  return medianOf(async () => {
    let [done, spent] = [0, 0];
    while (spent < SECONDS * 1000) {
      await reset();
      const began = performance.now();
      await call();
      spent += performance.now() - began;
      done += operations;
    }
    return { per_s: (done / spent) * 1000 };
  });
}
