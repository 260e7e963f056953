import { type ClassName, emptyValue, type ValueSpec } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { ObjectFilter } from '@drudge/protocol/objects';
import { Button, Group, Pill, Select } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFilter } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useWorld } from '../shared/world.js';
import { ValueInput } from '../widgets/value-input.js';
import { ActionDialog } from './action-dialog.js';
import { plainText } from './figured.js';
import { LinkToId } from './object-link.js';
import type { StoredField } from './queries.js';
import { useView } from './view.js';

type Test = ObjectFilter['test'];

const WORDS: Record<Test, string> = {
  is: 'is',
  is_not: 'is not',
  at_least: 'is at least',
  at_most: 'is at most',
  starts_with: 'starts with',
  contains: 'contains',
  empty: 'is empty',
  not_empty: 'is not empty',
};

function testsFor(kind: ClassName): Test[] {
  if (kind === 'boolean') return ['is'];
  if (kind === 'grid' || kind === 'cell') return ['empty', 'not_empty'];
  if (kind === 'choice') return ['is', 'is_not'];
  if (kind === 'number' || kind === 'decimal') return ['is', 'is_not', 'at_least', 'at_most'];
  if (kind === 'object' || kind === 'type') return ['is', 'is_not', 'empty', 'not_empty'];
  return ['contains', ...(kind === 'text' ? (['is', 'is_not', 'starts_with'] as const) : []), 'empty', 'not_empty'];
}

/** The class of the value that a filter compares with. */
function operandOf(spec: ValueSpec): ValueSpec {
  if (spec.class === 'map' && spec.item?.class !== 'object') return { class: 'text' };
  const operand = spec.item ?? spec;
  return ['array', 'map', 'sprite', 'sound', 'grid', 'cell'].includes(operand.class) ? { class: 'text' } : operand;
}

export function FieldSelect({
  fields,
  value,
  onChange,
  label,
}: {
  fields: readonly StoredField[];
  value?: StoredField;
  label: string;
  onChange(field: StoredField): void;
}): ReactNode {
  return (
    <Select
      label={label}
      data-autofocus
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      data={fields.map(({ key, title }) => ({ value: key, label: title }))}
      value={value?.key ?? null}
      onChange={(chosen) => onChange(fields.find(({ key }) => key === chosen) as StoredField)}
    />
  );
}

function FilterDialog({ fields, onClose }: { fields: readonly StoredField[]; onClose(): void }): ReactNode {
  const world = useWorld();
  const [{ filters = [] }, change] = useView();
  const [made, setMade] = useState<{ field: StoredField; test: Test; value: Json }>();
  const takesValue = made && !made.test.endsWith('empty');
  const add = (): void => {
    if (made)
      change({
        filters: [
          ...filters,
          { attribute: made.field.key, test: made.test, value: takesValue ? (made.value as string) : undefined },
        ],
      });
    onClose();
  };
  return (
    <ActionDialog
      title="Add a filter"
      error={null}
      onClose={onClose}
      confirm={{ children: 'Add filter', disabled: !made, onClick: add }}
    >
      <FieldSelect
        label="Attribute"
        fields={fields}
        value={made?.field}
        onChange={(field) =>
          setMade({ field, test: testsFor(field.spec.class)[0] as Test, value: emptyValue(operandOf(field.spec)) })
        }
      />
      {made && (
        <Select
          aria-label="Test"
          allowDeselect={false}
          data={testsFor(made.field.spec.class).map((test) => ({ value: test, label: WORDS[test] }))}
          value={made.test}
          onChange={(test) => setMade({ ...made, test: test as Test })}
        />
      )}
      {takesValue && (
        <ValueInput
          world={world}
          label="Value"
          spec={operandOf(made.field.spec)}
          value={made.value}
          onChange={(value) => setMade({ ...made, value })}
        />
      )}
    </ActionDialog>
  );
}

export function FilterButton({ fields }: { fields: readonly StoredField[] }): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" leftSection={<IconFilter size={16} />} onClick={open}>
        Filter
      </Button>
      {opened && <FilterDialog fields={fields} onClose={close} />}
    </>
  );
}

export function FilterPills({ fields }: { fields: readonly StoredField[] }): ReactNode {
  const [{ filters = [] }, change] = useView();
  if (filters.length === 0) return null;
  return (
    <Group gap="xs">
      {filters.map((filter) => {
        const { attribute, test, value } = filter;
        const field = fields.find(({ key }) => key === attribute);
        const isObject = field && operandOf(field.spec).class === 'object' && typeof value === 'number';
        return (
          <Pill
            key={JSON.stringify(filter)}
            size="md"
            withRemoveButton
            removeButtonProps={{ 'aria-label': `Remove the filter on ${attribute}`, 'aria-hidden': false, tabIndex: 0 }}
            onRemove={() => change({ filters: filters.filter((other) => other !== filter) })}
          >
            {field?.title ?? attribute} {WORDS[test]}{' '}
            <b>{isObject ? <LinkToId id={value} /> : plainText(value ?? '')}</b>
          </Pill>
        );
      })}
    </Group>
  );
}
