import { kindAt } from '@drudge/protocol/rule-edit';
import { Code, Text } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ScriptEditor } from '../../editor/script-editor.js';
import type { Field } from './fields.js';
import { enter, type FormState } from './form-state.js';

export const ENGINE_METHODS: readonly string[] = ['on_create', 'on_destroy', 'on_join', 'on_leave'];

export function addsUp({ name, addsUp: always }: Field, { declaration: { path } }: FormState): boolean {
  return always ?? (name === 'script' && ENGINE_METHODS.includes(path[3] ?? ''));
}

export function ScriptControl({ field, form }: { field: Field; form: FormState }): ReactNode {
  const { property, line } = useSearch({ strict: false });
  const { name, label, placeholder, variables = [] } = field;
  const { draft, declaration } = form;
  const isAdded = addsUp(field, form);
  const earlier = isAdded && declaration.inherited[name];
  const args = ['get', 'script'].includes(name) ? String(draft.valueOf('args') ?? '').split(/[\s,]+/) : [];
  const inputs = name === 'action' ? (declaration.members.inputs ?? []).map(({ key }) => `$${key}`) : [];

  function onChange(code: string): void {
    if (kindAt(declaration.path) === 'function') draft.change({ [name]: code });
    else if (isAdded) draft.change({ [name]: code || undefined });
    else enter(form, name, code);
  }

  return (
    <>
      {earlier && (
        <>
          <Text size="xs" c="dimmed">
            This, from {earlier.from}, runs first:
          </Text>
          <Code block my={4} style={{ whiteSpace: 'pre-wrap' }}>
            {String(earlier.value)}
          </Code>
        </>
      )}
      <ScriptEditor
        world={form.world}
        label={label}
        placeholder={placeholder}
        value={String((isAdded ? draft.own[name] : draft.valueOf(name)) ?? '')}
        onChange={onChange}
        variables={[...variables, ...args.filter(Boolean), ...inputs]}
        minLines={name === 'action' || name === 'script' ? 8 : 3}
        readOnly={form.readOnly}
        focusLine={property === name ? Number(line ?? 1) : undefined}
        problems={form.problems.flatMap(({ place, message, severity }) =>
          place?.property === name && place.inScript ? { ...place.inScript, message, severity } : [],
        )}
      />
    </>
  );
}
