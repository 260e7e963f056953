import { emptyValue } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import { kindAt } from '@drudge/protocol/rule-edit';
import { Checkbox, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { ValueInput } from '../../widgets/value-input.js';
import { enter, type FormState, initialProperty } from './form-state.js';

/** An attribute's `default` or `shared` value. */
export function ValueControl({ label, form }: { label: string; form: FormState }): ReactNode {
  const { draft, spec, base, world } = form;
  const kind = kindAt(form.declaration.path);
  const property = initialProperty(form);
  const written = draft.valueOf(property);
  if (kind === 'class') {
    return (
      <TextInput
        aria-label={label}
        value={String(written ?? '')}
        onChange={({ target }) => enter(form, property, target.value)}
      />
    );
  }
  if (spec?.class !== base) {
    return (
      <Text size="sm" c="dimmed" lh="36px">
        It can be given once the class is complete.
      </Text>
    );
  }
  const value = written ?? emptyValue(spec);
  const give = (name: string, given: Json): void =>
    draft.change({ default: undefined, shared: undefined, [name]: given });
  return (
    <>
      <ValueInput
        byKey
        world={world}
        spec={spec}
        label={label}
        value={value}
        onChange={(given: Json) => give(property, given)}
      />
      {kind === 'attribute' && (
        <Checkbox
          mt="xs"
          label="Shared"
          description="Objects follow this value, also when it is changed later, until they are given their own. Otherwise each new object gets a copy."
          checked={property === 'shared'}
          onChange={({ target }) => give(target.checked ? 'shared' : 'default', value)}
        />
      )}
    </>
  );
}
