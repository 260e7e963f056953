// The entry of the thread that talks to PostgreSQL while a world's thread waits.
import { runAsWorker } from 'synckit';
import { Link, type LinkRequest } from './link.js';

const links = new Map<number, Link>();

runAsWorker(async ([id, kind, body]: LinkRequest): Promise<unknown> => {
  if (kind === 'send') return (links.get(id) as Link).send(body);
  links.get(id)?.close();
  if (kind === 'close') return void links.delete(id);
  links.set(id, await Link.open(body));
  return undefined;
});
