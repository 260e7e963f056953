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

export const whole = (number) => Math.round(number).toLocaleString('en-US');

export const quantile = (samples, share) => samples.toSorted((a, b) => a - b)[Math.floor(samples.length * share)];

export const spread = (samples) =>
  `median ${quantile(samples, 0.5).toFixed(2)} ms, p99 ${quantile(samples, 0.99).toFixed(2)} ms`;

export async function millisecondsOf(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The time of each call, until there are `most` or the seconds are spent. `work` is given the call's number. */
export async function timesOf(work, most, seconds = SECONDS) {
  const [times, until] = [[], performance.now() + seconds * 1000];
  do times.push(await millisecondsOf(() => work(times.length)));
  while (times.length < most && performance.now() < until);
  return times;
}
