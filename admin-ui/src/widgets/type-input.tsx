import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useObjectTypes } from '../objects/queries.js';
import type { WidgetProps } from './widget.js';

export function TypeInput({ world, spec: { of }, value, onChange, label }: WidgetProps): ReactNode {
  const types = (useObjectTypes(world).data ?? []).filter(({ lineage }) => !of || lineage.includes(of));
  const options = types.map(({ key, title }) => ({
    value: key,
    label: title.toLowerCase() === key.replaceAll('_', ' ') ? title : `${title} (${key})`,
  }));
  return (
    <Select
      aria-label={label}
      placeholder="Choose a type"
      searchable
      clearable
      selectFirstOptionOnChange
      clearButtonProps={{ 'aria-label': `Clear ${label}` }}
      nothingFoundMessage="No such type"
      data={options.sort((a, b) => a.label.localeCompare(b.label))}
      value={(value as string) || null}
      onChange={(chosen) => onChange(chosen ?? '')}
    />
  );
}
