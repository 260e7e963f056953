import './rules.css';
import { kindAt } from '@drudge/protocol/rule-edit';
import { IconAdjustments, IconArchive } from '@tabler/icons-react';
import { type AnyRoute, createRoute, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { worldRoute } from '../routes.js';
import { type NavItem, useWorld } from '../shared/world.js';
import { capitalised, NEW } from './addresses.js';
import { DeclarationPage } from './declaration-page.js';
import { KeptPage } from './kept-page.js';
import { NewPage } from './new-page.js';
import { SectionPage } from './section-page.js';
import { SourcePage } from './source-page.js';
import { GROUPS, SECTIONS, type Section } from './wording.js';

/** The rest of the address is the path of a declaration. */
function PageAt({ section }: { section: Section | 'ruleset' }): ReactNode {
  const rest: string = useParams({ strict: false })._splat ?? '';
  const path = [section, ...rest.split('/').filter(Boolean)];
  const key = [useWorld(), ...path].join('/');
  if (path.length === 1 && section !== 'ruleset') return <SectionPage key={key} section={section} />;
  return path.at(-1) === NEW && kindAt(path) ? (
    <NewPage key={key} path={path} />
  ) : (
    <DeclarationPage key={key} path={path} />
  );
}

function route(path: string, component: () => ReactNode): AnyRoute {
  return createRoute({ getParentRoute: () => worldRoute, path, component });
}

/** Children of `worldRoute`. */
export const ruleRoutes: AnyRoute[] = [
  ...SECTIONS.map((section) => route(`${section}/$`, () => <PageAt section={section} />)),
  route('ruleset', () => <PageAt section="ruleset" />),
  route('kept', KeptPage),
  route('source', SourcePage),
];

export const ruleNav: NavItem[] = [
  ...SECTIONS.map((section) => ({ label: capitalised(section), path: section, icon: GROUPS[section].icon })),
  { label: 'Ruleset', path: 'ruleset', icon: IconAdjustments },
  { label: 'Kept values', path: 'kept', icon: IconArchive },
];
