import { sameJson } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import { Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { WidgetProps } from './widget.js';

/** What is not JSON is text, so that a word needs no quotes. */
function read(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function write(value: Json): string {
  return typeof value === 'string' && read(value) === value ? value : JSON.stringify(value);
}

function kindOf(value: Json): string {
  if (value === null) return 'null';
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'map';
  return typeof value === 'string' ? 'text' : typeof value;
}

/** For an item that has no class. It says how it read what was typed. */
export function JsonValueInput({ value, onChange, label }: Omit<WidgetProps, 'spec'>): ReactNode {
  const [typed, setTyped] = useState(write(value));
  return (
    <Textarea
      aria-label={label}
      autosize
      maxRows={10}
      value={sameJson(read(typed), value) ? typed : write(value)}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(read(currentTarget.value));
      }}
      rightSectionWidth={60}
      rightSectionPointerEvents="none"
      rightSection={
        <Text size="xs" c="dimmed">
          {kindOf(value)}
        </Text>
      }
    />
  );
}
