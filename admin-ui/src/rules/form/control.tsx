import { CLASSES } from '@drudge/classes';
import type { Json, JsonObject } from '@drudge/protocol';
import { kindAt } from '@drudge/protocol/rule-edit';
import { Autocomplete, MultiSelect, Select, Switch, TagsInput, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { ValueInput } from '../../widgets/value-input.js';
import { appliesTo, baseOf, CLASS_MEANINGS } from './classes.js';
import type { Field } from './fields.js';
import { enter, type FormState, isYes } from './form-state.js';
import { LegendControl } from './legend-control.js';
import { ScriptControl } from './script-control.js';
import { ValueControl } from './value-control.js';

const MOST_OPTIONS = 100;

/** A new class drops the values and limits that were written for the old one. */
function changeClass({ draft, rules }: FormState, name: string, chosen: string): void {
  const base = baseOf(chosen, rules);
  const stale = Object.keys(draft.own).filter(
    (property) => ['default', 'shared', 'of'].includes(property) || !appliesTo(base, property),
  );
  draft.change({ ...Object.fromEntries(stale.map((property) => [property, undefined])), [name]: chosen });
}

export function Control({ field, form, id }: { field: Field; form: FormState; id: string }): ReactNode {
  const { name, label, placeholder, control } = field;
  const { draft, rules, declaration } = form;
  const value = draft.valueOf(name);
  const onChange = (entered: string | string[] | null): void => enter(form, name, entered);
  const text = { id, placeholder, value: String(value ?? ''), readOnly: form.readOnly };
  const list = { id, value: (draft.own[name] ?? []) as string[], onChange, readOnly: form.readOnly };
  const one = { ...text, value: text.value || null, onChange, searchable: true, clearable: true, limit: MOST_OPTIONS };
  const keysOf = (entries: readonly { key: string }[]): string[] => entries.map(({ key }) => key).sort();

  switch (control) {
    case 'script':
      return <ScriptControl field={field} form={form} />;
    case 'legend':
      return <LegendControl form={form} />;
    case 'value':
      return <ValueControl label={label} form={form} />;
    case 'paragraph':
      return <Textarea {...text} autosize minRows={2} onChange={({ target }) => onChange(target.value)} />;
    case 'class': {
      const declared = rules.classes.map(({ key, shortdesc, base }) => [key, shortdesc ?? `a kind of ${base}`]);
      const data = [...Object.entries(CLASS_MEANINGS), ...declared]
        .filter(([key]) => key !== 'figured' || kindAt(declaration.path) !== 'input')
        .map(([key = '', meaning]) => ({ value: key, label: `${key}: ${meaning}` }));
      return <Select {...text} data={data} onChange={(chosen) => chosen && changeClass(form, name, chosen)} />;
    }
    case 'of': {
      const classes = ['array', 'map'].includes(form.base) ? [...Object.keys(CLASSES), ...keysOf(rules.classes)] : [];
      return <Select {...one} data={[...new Set([...classes, ...keysOf(rules.types)])]} />;
    }
    case 'type':
      return <Select {...one} data={keysOf(rules.types)} />;
    case 'object':
      return <Select {...one} data={keysOf(rules.objects)} nothingFoundMessage="No such object is in the ruleset" />;
    case 'bound':
    case 'attribute':
      return <Autocomplete {...text} onChange={onChange} data={text.value ? rules.attributes : []} limit={8} />;
    case 'parents':
      return <MultiSelect {...list} searchable data={keysOf(rules.types).filter((key) => key !== declaration.key)} />;
    case 'options':
      return <TagsInput {...list} value={(value ?? []) as string[]} splitChars={[]} />;
    case 'uses':
      return <TagsInput {...list} data={rules.bundled} />;
    case 'switch': {
      const off = declaration.inherited[name] ? 'no' : null;
      return (
        <Switch id={id} checked={isYes(value)} onChange={({ target }) => onChange(target.checked ? 'yes' : off)} />
      );
    }
    case 'sprite':
      return (
        <ValueInput
          world={form.world}
          label={label}
          spec={{ class: 'sprite' }}
          value={value ? { sprite: value } : null}
          onChange={(file: Json) => onChange(((file as JsonObject | null)?.sprite as string) ?? null)}
        />
      );
    default:
      return <TextInput {...text} onChange={({ target }) => onChange(target.value)} />;
  }
}
