import { type DeclarationKind, kindAt } from '@drudge/protocol/rule-edit';
import { Accordion, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { appliesTo } from './classes.js';
import { FIELD_SETS, type Field } from './fields.js';
import type { FormState } from './form-state.js';
import { PropertyField } from './property-field.js';

interface Props {
  readonly form: FormState;
  /** Goes after the first field. */
  readonly keyField: ReactNode;
}

export function FieldSets({ form, keyField }: Props): ReactNode {
  const { draft, base, problems } = form;
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const isShown = ({ name }: Field): boolean =>
    draft.own[name] !== undefined ||
    (appliesTo(base, name) && (name !== 'options' || base === 'choice' || draft.valueOf('of') === 'choice'));
  const [main, ...folded] = FIELD_SETS[kindAt(form.declaration.path) as DeclarationKind]
    .map(({ title = '', fields }) => ({ title, fields: fields.filter(isShown) }))
    .filter(({ fields }) => fields.length > 0);

  const hasProblem = ({ name }: Field): boolean => problems.some(({ place }) => place?.property === name);
  const isInUse = ({ name }: Field): boolean =>
    (draft.valueOf(name) ?? form.declaration.own[name]) !== undefined || (name === 'get' && base === 'figured');
  const open = folded
    .filter(({ title, fields }) => fields.some(hasProblem) || (toggled[title] ?? fields.some(isInUse)))
    .map(({ title }) => title);
  function toggle(chosen: string[]): void {
    const changed = folded.filter(({ title }) => chosen.includes(title) !== open.includes(title));
    setToggled({ ...toggled, ...Object.fromEntries(changed.map(({ title }) => [title, chosen.includes(title)])) });
  }
  const draw = (field: Field): ReactNode => <PropertyField key={field.name} field={field} form={form} />;

  return (
    <>
      {main?.fields.slice(0, 1).map(draw)}
      {keyField}
      {main?.fields.slice(1).map(draw)}
      {folded.length > 0 && (
        <Accordion multiple variant="contained" value={open} onChange={toggle}>
          {folded.map(({ title, fields }) => (
            <Accordion.Item key={title} value={title} bg="transparent">
              <Accordion.Control>{title}</Accordion.Control>
              <Accordion.Panel>{open.includes(title) && <Stack>{fields.map(draw)}</Stack>}</Accordion.Panel>
            </Accordion.Item>
          ))}
        </Accordion>
      )}
    </>
  );
}
