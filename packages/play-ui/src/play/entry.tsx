import type { Entry } from '@drudge/client';
import { type ReactNode, use } from 'react';
import { type Offer, offerKey } from './offers.js';
import { TableContext } from './table-context.js';
import { Explained, Tooltip } from './tooltip.js';

export function EntryCard({ entry }: { entry: Entry }): ReactNode {
  const { player, assetUrl } = use(TableContext);
  // A finger cannot hover over a link, so the name's tooltip explains the links too.
  const linkTips = new Map(entry.links.map((link) => [link.action, link.tooltip && `${link.title}: ${link.tooltip}`]));
  const tip = [entry.tooltip, ...linkTips.values()].filter(Boolean).join('\n');
  return (
    <li className="entry" data-object={entry.id} data-landing>
      <span className="sprite" aria-hidden="true" data-initial={[...entry.title][0]}>
        {entry.sprite && <img src={assetUrl(entry.sprite)} alt="" />}
      </span>
      <div>
        <span className="name" tabIndex={-1}>
          <Explained tip={tip}>{entry.title}</Explained>
          {entry.id === player && <small> (you)</small>}
        </span>
        {entry.caption && <small className="caption">{entry.caption}</small>}
        <Links entry={entry} under={entry.title} />
      </div>
    </li>
  );
}

/** `under` is the name that is written just above the links, if one is. */
export function Links({ entry: { id, links }, under }: { entry: Entry; under?: string }): ReactNode {
  if (links.length === 0) return null;
  return (
    <div className="links">
      {links.map((link) => (
        <LinkButton key={offerKey({ object: id, link })} offer={{ object: id, link }} under={under} />
      ))}
    </div>
  );
}

/** Where a title is one word and the name above it, the eye needs only the word. A screen reader still gets both. */
function LinkTitle({ title, under }: { title: string; under?: string }): ReactNode {
  const [verb] = title.split(' ');
  if (under === undefined || title !== `${verb} ${under}`) return title;
  return (
    <>
      {verb}
      <span className="unseen"> {under}</span>
    </>
  );
}

function LinkButton({ offer, under }: { offer: Offer; under?: string }): ReactNode {
  const { pending, commands, choose } = use(TableContext);
  const { title, tooltip, fields } = offer.link;
  const key = offerKey(offer);
  const hotkey = commands.find((command) => command.offer?.link === offer.link)?.keys[0];
  return (
    <Tooltip tip={tooltip}>
      {(tipId) => (
        <button
          type="button"
          className={fields ? 'link asks' : 'link'}
          data-link={key}
          aria-keyshortcuts={hotkey}
          aria-describedby={tipId}
          aria-disabled={pending.includes(key)}
          // The second half of a double click would land on whatever link had taken this one's place.
          onClick={({ detail }) => (detail === 0 || detail % 2 === 1) && choose(offer)}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        >
          {hotkey && <kbd data-key={hotkey} />}
          <LinkTitle title={title} under={under} />
        </button>
      )}
    </Tooltip>
  );
}
