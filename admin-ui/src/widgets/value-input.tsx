import { CLASSES, type ValueClass } from '@drudge/classes';
import { NumberInput, Select, Switch, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { GridInput } from '../maps/grid-input.js';
import { AssetInput } from './asset-input.js';
import { CellInput } from './cell-input.js';
import { ListInput, MapInput } from './collection-input.js';
import { JsonValueInput } from './json-input.js';
import { ObjectInput } from './object-input.js';
import { TypeInput } from './type-input.js';
import type { WidgetProps } from './widget.js';

function TextWidget({ value, onChange, label }: WidgetProps): ReactNode {
  return (
    <Textarea
      aria-label={label}
      autosize
      maxRows={14}
      value={`${value}`}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function NumberWidget({ spec, value, onChange, label }: WidgetProps): ReactNode {
  // Mantine gives text for `1.` and `1.50`, which are numbers all the same, and must stay as typed.
  const [typed, setTyped] = useState<number | string>('');
  const numberIn = (text: number | string): number | string =>
    text === '' || Number.isNaN(Number(text)) ? text : Number(text);
  const bound = (side: 'min' | 'max'): number | undefined => (typeof spec[side] === 'number' ? spec[side] : undefined);
  return (
    <NumberInput
      aria-label={label}
      min={bound('min')}
      max={bound('max')}
      clampBehavior="none"
      value={numberIn(typed) === value ? typed : (value as number | string)}
      onChange={(text) => {
        setTyped(text);
        onChange(numberIn(text));
      }}
    />
  );
}

function SwitchWidget({ value, onChange, label }: WidgetProps): ReactNode {
  return (
    <Switch
      aria-label={label}
      py={8}
      checked={value === true}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}

function ChoiceWidget({ spec, value, onChange, label }: WidgetProps): ReactNode {
  return <Select aria-label={label} data={spec.options} value={`${value}`} onChange={onChange} allowDeselect={false} />;
}

const WIDGETS: Record<ValueClass['widget'], (props: WidgetProps) => ReactNode> = {
  text: TextWidget,
  number: NumberWidget,
  switch: SwitchWidget,
  select: ChoiceWidget,
  object: ObjectInput,
  type: TypeInput,
  file: AssetInput,
  cell: CellInput,
  grid: GridInput,
  list: (props) => <ListInput {...props} Item={ValueInput} />,
  map: (props) => <MapInput {...props} Item={ValueInput} />,
};

/** The control for a value of any class. With no `spec`, it takes any JSON. */
export function ValueInput({
  spec,
  ...props
}: Omit<WidgetProps, 'spec'> & Partial<Pick<WidgetProps, 'spec'>>): ReactNode {
  if (!spec) return <JsonValueInput {...props} />;
  const Widget = WIDGETS[CLASSES[spec.class].widget];
  return <Widget {...props} spec={spec} />;
}
