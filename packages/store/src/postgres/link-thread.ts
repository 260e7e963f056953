// The entry of the thread that talks to PostgreSQL while a world's thread waits.
import { runAsWorker } from 'synckit';
import { Link, type LinkRequest } from './link.js';

const links = new Map<number, Link>();

async function linkFor(id: number): Promise<Link> {
  const link = links.get(id) as Link;
  if (link.isReplaceable) links.set(id, await Link.open(link.address));
  return links.get(id) as Link;
}

runAsWorker(async ([id, kind, body]: LinkRequest): Promise<unknown> => {
  if (kind === 'send') return (await linkFor(id)).send(body);
  if (kind === 'open') return void links.set(id, await Link.open(body));
  links.get(id)?.close();
  return links.delete(id);
});
