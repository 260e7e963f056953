// Play that knows nothing of the game.
const OBJECTS_AT_ONCE = 2500;
const TRIES = 20;

class Stuck extends Error {}

/** Follows the `turn`th link that needs nothing filled in, or the next if the rules refuse it. */
export async function follow(page, turn: number, send) {
  const clicks = page.panels
    .flatMap(({ objects }) => objects)
    .flatMap(({ id, links }) =>
      links.filter(({ fields }) => !fields).map(({ action, inputs, stamp }) => ({ object: id, action, inputs, stamp })),
    );
  for (let tried = 0; tried < Math.min(TRIES, clicks.length); tried++) {
    try {
      return await send(clicks[(turn * 7919 + tried) % clicks.length]);
    } catch (error) {
      if (error.code !== 'refused') throw error;
    }
  }
  throw new Stuck('the page has no link that can be followed');
}

/** Gives the turn to the first player who can click, since some games make players wait for each other. */
export const inTurn = (players, play) => async (turn: number) => {
  for (let tried = 0; ; tried++) {
    try {
      return await play(players[(turn + tried) % players.length], turn);
    } catch (error) {
      if (!(error instanceof Stuck) || tried === players.length) throw error;
    }
  }
};

/** Adds objects of the generated types, in holders of 50. */
export async function addObjects(count: number, run) {
  for (let first = 0; first < count; first += OBJECTS_AT_ONCE) {
    await run(`let location;
      for (let n = ${first}; n < ${Math.min(first + OBJECTS_AT_ONCE, count)}; n++) {
        if (n % 50 === 0) location = rpg_create('room', { name: 'room ' + n });
        else rpg_create('kind_' + (n % 10), { name: 'thing ' + n, location });
      }`);
  }
}
