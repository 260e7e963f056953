import { millisecondsOf, quantile, timesOf } from '../measure.js';

/** How much more than its job a figure may grow, as single timings are noisy. */
const SLACK = { growing: 1.3, steady: 2.5 };
const NOISE_MS = 3;

const cell = (figure) => (figure === undefined ? '' : figure.toFixed(figure < 100 ? 1 : 0)).padStart(10);
const line = (subject, title, ...cells) => `${subject.padEnd(10)}${title.padEnd(48)}${cells.join('')}`.trimEnd();

export const HEAD = line('', 'ms, unless it says', ...['usual', 'ten times', 'growth'].map((it) => it.padStart(10)));

/** One subject's figures at both sizes. */
export class Table {
  readonly #rows = new Map();

  constructor(
    private readonly subject: string,
    private readonly grows: string[],
  ) {}

  /** `grows` names what the feature's job grows with. A failure is noted in its row, and the rest go on. */
  clockFor(part: string, column: number) {
    const row = (title, grows) => {
      const key = `${part}: ${title}`;
      return this.#rows.get(key) ?? this.#rows.set(key, { grows, figures: [] }).get(key);
    };
    const note = async (title, grows, measure) => {
      try {
        const figure = await measure();
        if (figure !== undefined) row(title, grows).figures[column] = figure;
      } catch (error) {
        row(title, grows).failure = error.message.replaceAll(/\s+/g, ' ').slice(-400);
      }
    };
    return {
      note,
      often: (title, grows, work, most = 15) =>
        note(title, grows, async () => quantile(await timesOf(work, most, 0.25), 0.5)),
      async once(title, grows, work) {
        let result;
        await note(title, grows, () =>
          millisecondsOf(async () => {
            result = await work();
          }),
        );
        return result;
      },
    };
  }

  get lines() {
    return [...this.#rows].map(([title, { grows, figures, failure }]) => {
      const [usual, large] = figures;
      const growth = usual && large ? large / usual : undefined;
      const job = grows.some((what) => this.grows.includes(what)) ? 10 : 1;
      const isSteep = growth > job * (job > 1 ? SLACK.growing : SLACK.steady) && large - usual > NOISE_MS;
      const flag = failure ? `  FAILED ${failure}` : isSteep ? `  OUT OF LINE: its job grew ${job}x` : '';
      return { text: line(this.subject, title, cell(usual), cell(large), cell(growth), flag), flag, failure };
    });
  }
}
