import type { JsonObject, Page } from 'drudge';

/** One player's hands and eyes. After `click` resolves, `page` must show its result. */
export interface Hands {
  page(): Page | Promise<Page>;
  click(object: number, action: string, inputs?: JsonObject): Promise<unknown>;
}

export const ENDING = 'The End. You have won!';
/** Far more tries than the dice will ever need. */
const PATIENCE = 300;

/** The hands of a player in a world from `openWorld`. */
export const handsOf = (world, player: number): Hands => ({
  page: () => world.page(player),
  click: (object, action, inputs) => world.act(player, object, action, inputs),
});

/** Plays by the titles of links, as a person would. */
export function reader(hands: Hands) {
  const find = async (title: string) => {
    for (const entry of (await hands.page()).panels.flatMap((panel) => panel.objects)) {
      const link = entry.links.find((offered) => offered.title === title);
      if (link) return { object: entry.id, link };
    }
  };
  const followIfThere = async (title: string) => {
    const found = await find(title);
    if (found) await hands.click(found.object, found.link.action, found.link.inputs);
    return found !== undefined;
  };
  const follow = async (...titles: string[]) => {
    for (const title of titles) {
      if (!(await followIfThere(title))) throw new Error(`the page has no link "${title}"`);
    }
  };
  const go = (...rooms: string[]) => follow(...rooms.map((room) => `go to ${room}`));
  const keepFollowing = async (title: string) => {
    for (let tries = 0; await followIfThere(title); tries++) {
      if (tries > PATIENCE) throw new Error(`"${title}" never came to an end`);
    }
  };
  return {
    offers: async (title: string) => (await find(title)) !== undefined,
    followIfThere,
    follow,
    go,
    keepFollowing,
  };
}

/** From the quay to the cellar, with a lit lantern, a weapon and armour. */
async function reachCellar(hands: Hands) {
  const { follow, followIfThere, go } = reader(hands);
  await go('The Drowned Bell');
  await follow('ask about the light', 'borrow a lantern', 'light storm lantern');
  await go('The Quay', 'The Boathouse');
  await followIfThere('open sea chest');
  await follow('borrow a boathook', 'put on a jacket');
  await go('The Quay', 'The Cliff Path', 'Gannet Head', 'The Keeper’s Cottage');
  await followIfThere('open trapdoor');
  await go('The Cellar');
}

async function enterTower(hands: Hands) {
  const { followIfThere, go } = reader(hands);
  await followIfThere('unlock tower door');
  await followIfThere('open tower door');
  await go('The Foot of the Tower');
}

/** From the quay to the Wrecker, with all that the ending needs. */
export async function reachWrecker(hands: Hands) {
  const { follow, go, keepFollowing } = reader(hands);
  await reachCellar(hands);
  await follow('fill a can with oil');
  await go('The Smugglers’ Cave');
  await follow('ask about the key');
  await keepFollowing('snatch at the key');
  await go('The Cellar', 'The Keeper’s Cottage', 'Gannet Head');
  await enterTower(hands);
}

/** From the foot of the tower to the ending, however the dice fall. */
export async function finishAdventure(hands: Hands) {
  const { follow, followIfThere, go, keepFollowing } = reader(hands);
  await keepFollowing('attack Wrecker');
  for (let falls = 0; await followIfThere('come round'); falls++) {
    if (falls > PATIENCE) throw new Error('the Wrecker never fell');
    await go('The Quay', 'The Cliff Path', 'Gannet Head');
    await enterTower(hands);
    await keepFollowing('attack Wrecker');
  }
  await go('The Lamp Room');
  await follow('light great lamp');
}
