import type { Choice, Field } from '@drudge/client';
import { type ReactNode, useRef } from 'react';
import { IconButton } from '../icon.js';
import { type Draft, itemOf, newRow, optionOf, type Row, widgetOf } from './draft.js';
import { ImageInput } from './image-input.js';
import { Labelled, TextBox } from './text-box.js';

interface FieldInputProps<D = Draft> {
  field: Field;
  /** The objects on the player's page. */
  objects: Choice[];
  draft: D;
  onChange(draft: D): void;
}

export function FieldInput({ field, objects, draft, onChange }: FieldInputProps): ReactNode {
  const { title, tooltip, min, max } = field;
  if (Array.isArray(draft)) return <Rows field={field} objects={objects} draft={draft} onChange={onChange} />;
  if (typeof draft === 'boolean')
    return (
      <Labelled label={title} hint={tooltip}>
        {(control) => <input {...control} type="checkbox" checked={draft} onChange={() => onChange(!draft)} />}
      </Labelled>
    );

  const widget = widgetOf(field);
  if (widget === 'image') return <ImageInput field={field} path={draft} onChange={onChange} />;
  const typed = { value: draft, onChange: (event: { target: { value: string } }) => onChange(event.target.value) };
  if (widget === 'pick')
    return (
      <Labelled label={title} hint={tooltip}>
        {(control) => (
          <select required {...control} {...typed}>
            <option value="">Choose…</option>
            {(field.choices ?? objects).map((choice) => (
              <option key={optionOf(choice)} value={optionOf(choice)}>
                {choice.title}
              </option>
            ))}
          </select>
        )}
      </Labelled>
    );
  const limits =
    widget === 'number'
      ? { type: 'number', step: field.class === 'number' ? 1 : 'any', min, max }
      : { required: Boolean(min), minLength: min, maxLength: max };
  return <TextBox label={title} hint={tooltip} autoComplete="off" {...typed} {...limits} />;
}

function Rows({ field, objects, draft: rows, onChange }: FieldInputProps<Row[]>): ReactNode {
  const adder = useRef<HTMLButtonElement>(null);
  const isFull = rows.length >= (field.max ?? Number.POSITIVE_INFINITY);
  const edit = (index: number, change: Partial<Row>): void =>
    onChange(rows.with(index, { ...(rows[index] as Row), ...change }));

  function remove(index: number): void {
    onChange(rows.toSpliced(index, 1));
    adder.current?.focus();
  }

  return (
    <fieldset>
      <legend>{field.title}</legend>
      {field.tooltip && <small>{field.tooltip}</small>}
      {rows.map((row, index) => {
        const title = `${field.title} ${index + 1}`;
        return (
          <div className="row" key={row.id}>
            {field.class === 'map' && (
              <TextBox
                label={`Name ${index + 1}`}
                value={row.key}
                onChange={({ target }) => edit(index, { key: target.value })}
              />
            )}
            <FieldInput
              field={{ ...itemOf(field), title }}
              objects={objects}
              draft={row.draft}
              onChange={(draft) => edit(index, { draft })}
            />
            <IconButton icon="close" label={`Remove ${title}`} onClick={() => remove(index)} />
          </div>
        );
      })}
      <button
        ref={adder}
        type="button"
        className="button"
        aria-disabled={isFull}
        onClick={() => isFull || onChange([...rows, newRow(field)])}
      >
        Add to {field.title}
      </button>
    </fieldset>
  );
}
