import type { DeclarationSummary, RulePath } from '@drudge/protocol/rule-edit';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { RuleLink } from './addresses.js';
import { OriginBadge } from './origin-badge.js';

const ORDER = ['own', 'overridden', 'inherited'];

export function matches({ key, name, shortdesc }: DeclarationSummary, search: string): boolean {
  return [key, name, shortdesc].join('\n').toLowerCase().includes(search.trim().toLowerCase());
}

interface Props {
  /** Of the section or group. */
  readonly path: RulePath;
  readonly entries: readonly DeclarationSummary[];
}

/** What the admin wrote comes first. */
export function DeclarationList({ path, entries }: Props): ReactNode {
  return (
    <ul className="declarations" aria-label={path.at(-1)}>
      {entries
        .toSorted((a, b) => ORDER.indexOf(a.origin) - ORDER.indexOf(b.origin))
        .map(({ key, name, shortdesc, detail, origin, from }) => (
          <li key={key}>
            <div>
              <RuleLink path={[...path, key]} fw={500} size="sm">
                {name ?? key}
              </RuleLink>
              {name && (
                <Text span size="xs" c="dimmed" ff="monospace" ml={8}>
                  {key}
                </Text>
              )}
              {shortdesc && (
                <Text size="xs" c="dimmed">
                  {shortdesc}
                </Text>
              )}
            </div>
            <Text size="xs" ff="monospace">
              {detail}
            </Text>
            <OriginBadge origin={origin} from={from} />
          </li>
        ))}
    </ul>
  );
}
