import type { Steps } from '@drudge/sandbox';
import { offersOn } from '../testing/offers.js';
import { Chance } from './chance.js';
import { fillIn } from './inputs.js';
import { nameOf } from './moves.js';
import type { Session } from './session.js';
import { patientWaits } from './waits.js';

const TRIES_AT_A_FORM = 10;

/** Tries every link of a bot's, and again after each wait. Reports the bot, and is true, if none changed or rolled anything. */
export function* probeStuck(session: Session, bot: number): Steps<boolean> {
  const chance = new Chance(0);
  const types = [...session.stage.ruleset.types.keys()];
  let [place, links]: [string, string[]] = ['', []];
  for (const seconds of [0, ...patientWaits(session.stage)]) {
    if (seconds > 0) yield* session.play({ kind: 'wait', seconds, seed: 0 });
    if (!session.isOnline(bot)) return false;
    const panels = yield* session.look(bot);
    const offers = offersOn(panels);
    for (const offer of offers) {
      for (let tries = offer.fields ? TRIES_AT_A_FORM : 1; tries > 0; tries--) {
        const inputs = offer.fields && fillIn(offer.fields, { chance, panels, types });
        const played = yield* session.play({ kind: 'click', bot, offer, inputs, seed: 0 });
        if (played?.changed || played?.rolled) return false;
      }
    }
    place = panels.find(({ area }) => area === 'main')?.title ?? '';
    links = [...new Set(offers.map(({ title }) => title))];
  }
  const has = links.length === 0 ? 'no link at all' : 'only links that change nothing';
  session.report({
    key: `${has} ${place}`,
    message: `${nameOf(bot)} is left with nothing to do${place && ` at "${place}"`}: ${has}, and waiting does not help`,
    stuck: { bot, links },
  });
  return true;
}
