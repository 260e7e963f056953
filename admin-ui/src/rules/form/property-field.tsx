import { Button, Group, Input, Text } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import { OriginBadge } from '../origin-badge.js';
import { Control } from './control.js';
import type { Field } from './fields.js';
import { type FormState, initialProperty } from './form-state.js';
import { addsUp } from './script-control.js';

export function propertyOf(field: Field, form: FormState): string {
  return field.control === 'value' ? initialProperty(form) : field.name;
}

/** One property: its control, where its value comes from, and what is wrong with it. */
export function PropertyField({ field, form }: { field: Field; form: FormState }): ReactNode {
  const id = useId();
  const { draft, declaration } = form;
  const name = propertyOf(field, form);
  const { inherited } = declaration;
  const above = field.control === 'value' ? (inherited.default ?? inherited.shared) : inherited[name];
  const isOwn = draft.own[name] !== undefined;
  const replaces = above && name !== 'parents' && !addsUp(field, form);
  const hint =
    above && name === 'parents'
      ? `These come after ${(above.value as string[]).join(', ')}, from ${above.from}.`
      : field.hint;

  return (
    <div>
      <Group justify="space-between" gap="xs" mih={24}>
        <Input.Label htmlFor={id}>{field.label}</Input.Label>
        <Group gap={4}>
          {replaces && <OriginBadge origin={isOwn ? 'overridden' : 'inherited'} from={above.from} />}
          {isOwn && (replaces || field.control === 'value') && (
            <Button
              variant="subtle"
              size="compact-xs"
              aria-label={`Reset ${field.label}`}
              onClick={() => draft.change({ [name]: undefined })}
            >
              Reset
            </Button>
          )}
        </Group>
      </Group>
      {hint && <Input.Description mb={6}>{hint}</Input.Description>}
      <Control field={field} form={form} id={id} />
      <div aria-live="polite">
        {form.problems
          .filter(({ place }) => place?.property === name)
          .map(({ place, message, severity, line, column }) => (
            <Text key={`${line}:${column} ${message}`} size="xs" mt={4} c={severity === 'error' ? 'red' : 'dimmed'}>
              {place?.inScript && `Line ${place.inScript.line}: `}
              {message}
            </Text>
          ))}
      </div>
    </div>
  );
}
