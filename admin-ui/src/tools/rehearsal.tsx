import { emptyValue, type ValueSpec } from '@drudge/classes';
import type { Field, Json, JsonObject, Link } from '@drudge/protocol';
import { Button, Group, Input, NativeSelect } from '@mantine/core';
import { useScrollIntoView } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';
import { useWorld } from '../shared/world.js';
import { ValueInput } from '../widgets/value-input.js';
import { Answer } from './answer.js';

const specOf = (field: Field): ValueSpec =>
  ({ class: field.class, min: field.min, max: field.max, item: field.of && { class: field.of } }) as ValueSpec;

const firstValue = (field: Field): Json => field.default ?? field.choices?.[0]?.value ?? emptyValue(specOf(field));

function FieldInput({ field, ...rest }: { field: Field; value: Json; onChange(value: Json): void }): ReactNode {
  const world = useWorld();
  const { title, choices } = field;
  if (!choices)
    return (
      <Input.Wrapper label={title} labelElement="div" flex="1 1 12rem">
        <ValueInput world={world} label={title} spec={specOf(field)} {...rest} />
      </Input.Wrapper>
    );
  return (
    <NativeSelect
      label={title}
      data={choices.map((choice) => ({ value: JSON.stringify(choice.value), label: choice.title }))}
      value={JSON.stringify(rest.value)}
      onChange={({ target }) => rest.onChange(JSON.parse(target.value))}
    />
  );
}

/** Follows a link for a player, once its inputs are filled in, and undoes that. */
export function Rehearsal({ player, object, link }: { player: number; object: number; link: Link }): ReactNode {
  const { action, title, fields = [] } = link;
  const [draft, setDraft] = useState<JsonObject>(
    Object.fromEntries(fields.map((field) => [field.name, firstValue(field)])),
  );
  const [inputs, setInputs] = useState(fields.length > 0 ? undefined : (link.inputs ?? {}));
  const { targetRef, scrollIntoView } = useScrollIntoView<HTMLDivElement>({ duration: 200, offset: 120 });
  useEffect(() => scrollIntoView(), [scrollIntoView]);
  return (
    <div ref={targetRef} style={{ minHeight: '60vh' }}>
      {fields.length > 0 && (
        <Group align="flex-end" mb="md">
          {fields.map((field) => (
            <FieldInput
              key={field.name}
              field={field}
              value={draft[field.name] as Json}
              onChange={(value) => setDraft({ ...draft, [field.name]: value })}
            />
          ))}
          <Button onClick={() => setInputs(draft)}>Rehearse</Button>
        </Group>
      )}
      {inputs && <Answer title={`Click: ${title}`} question={{ about: 'click', player, object, action, inputs }} />}
    </div>
  );
}
