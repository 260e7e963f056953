import { kindAt, type PlacedProblem, type PropertyEdit, type RulesOverview } from '@drudge/protocol/rule-edit';
import { Autocomplete, Button, Group, Stack, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { FailureAlert } from '../../shared/failure-alert.js';
import { UnsavedGuard } from '../../shared/unsaved-guard.js';
import { useWorld } from '../../shared/world.js';
import { NEW } from '../addresses.js';
import type { LoadedDeclaration } from '../queries.js';
import { ProblemAlerts } from '../review/problem-alerts.js';
import { ReviewDialog } from '../review/review-dialog.js';
import { baseOf } from './classes.js';
import { FieldSets } from './field-sets.js';
import type { FormState } from './form-state.js';
import { ENGINE_METHODS } from './script-control.js';
import { useChecked, useDraft } from './use-draft.js';

/** `Healing potion` gives `healing_potion`. */
function keyFrom(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('_').replace(/^\p{N}/u, '_$&');
}

interface Props {
  /** With the key `NEW`, the form adds one, and its own properties are presets. */
  readonly declaration: LoadedDeclaration;
  readonly rules: RulesOverview;
  /** Shown under the fields. */
  readonly children?: ReactNode;
}

export function DeclarationForm({ declaration, rules, children }: Props): ReactNode {
  const world = useWorld();
  const draft = useDraft(declaration);
  const [typedKey, setTypedKey] = useState<string>();
  const [reviewed, setReviewed] = useState<PropertyEdit>();
  const isNew = declaration.key === NEW;
  const kind = kindAt(declaration.path);
  const key = isNew ? (typedKey ?? keyFrom(String(draft.own.name ?? ''))) : declaration.key;
  const path = declaration.path.with(-1, key.trim() || 'unnamed');
  const edit: PropertyEdit = isNew ? { op: 'add', path, set: draft.own } : { op: 'change', path, ...draft.edit };

  const checked = useChecked(world, rules.version, edit, !reviewed);
  const isHere = ({ place }: PlacedProblem): boolean => place?.path.join() === checked.data?.path.join();
  const found = checked.data?.problems ?? [];
  const form: FormState = {
    world,
    rules,
    declaration: { ...declaration, path },
    draft,
    base: baseOf(draft.valueOf(kind === 'class' ? 'base' : 'class'), rules),
    spec: checked.data ? checked.data.spec : declaration.spec,
    problems: found.filter(isHere),
    readOnly: (kind === 'function' || kind === 'class') && declaration.origin === 'inherited',
  };
  const dirty = draft.dirty || Boolean(typedKey);
  const canSave = dirty && key !== '';
  const save = (): void => setReviewed(canSave ? edit : undefined);
  useHotkeys([['mod+S', save]], [], true);

  const keyField = isNew && (
    <Autocomplete
      label="Key"
      description={`What scripts call it.${kind === 'method' ? ' The engine itself calls the four that are offered.' : ''}`}
      data={kind === 'method' ? ENGINE_METHODS : []}
      value={key}
      onChange={setTypedKey}
      error={checked.error?.message}
    />
  );
  return (
    <Stack maw="52rem">
      <FieldSets form={form} keyField={keyField} />
      {children}
      {!isNew && <FailureAlert error={checked.error} />}
      <ProblemAlerts
        problems={found.filter((problem) => (isHere(problem) ? !problem.place?.property : problem.blocks))}
      />
      {form.readOnly ? (
        <Text size="sm" c="dimmed">
          This belongs to the ruleset {declaration.from}, and cannot be changed here.
        </Text>
      ) : (
        <Group className="save-bar">
          <Button disabled={!canSave} onClick={save}>
            Review and save
          </Button>
          {!isNew && dirty && (
            <Button variant="default" onClick={draft.clear}>
              Discard
            </Button>
          )}
        </Group>
      )}
      <UnsavedGuard dirty={dirty} />
      {reviewed && (
        <ReviewDialog
          title={kind === 'ruleset' ? 'Change the ruleset' : `${isNew ? 'Add' : 'Change'} the ${kind} ${key}`}
          edit={reviewed}
          next={!isNew ? undefined : kind === 'type' || kind === 'action' ? path : path.slice(0, -1)}
          onClose={(applied) => {
            if (applied) draft.clear();
            else draft.catchUp();
            setReviewed(undefined);
          }}
        />
      )}
    </Stack>
  );
}
