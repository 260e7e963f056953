import { Input } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useWorld } from '../shared/world.js';
import { ObjectInput } from '../widgets/object-input.js';

/** What is asked about. It is kept in the address, so that other pages can link to a question. */
export interface Subject {
  readonly tab: string;
  readonly object: number;
  readonly player: number;
  readonly attribute: string;
}

export function useSubject(): [Subject, change: (changed: Partial<Subject>) => void] {
  const given: Partial<Record<keyof Subject, unknown>> = useSearch({ strict: false });
  const navigate = useNavigate();
  const idOf = (value: unknown): number => (Number.isSafeInteger(value) ? (value as number) : 0);
  const tab = ['value', 'links', 'script'].find((name) => name === given.tab) ?? (given.player ? 'links' : 'value');
  return [
    { tab, object: idOf(given.object), player: idOf(given.player), attribute: `${given.attribute ?? ''}` },
    (changed) => void navigate({ to: '.', search: { ...given, tab, ...changed } }),
  ];
}

export function SubjectPicker({ label, part }: { label: string; part: 'object' | 'player' }): ReactNode {
  const [subject, change] = useSubject();
  return (
    <Input.Wrapper label={label} labelElement="div" flex="1 1 16rem">
      <ObjectInput
        world={useWorld()}
        label={label}
        spec={{ class: 'object' }}
        value={subject[part]}
        onChange={(id) => change({ [part]: id })}
      />
    </Input.Wrapper>
  );
}
