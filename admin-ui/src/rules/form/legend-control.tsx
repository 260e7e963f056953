import type { JsonObject } from '@drudge/protocol';
import { Button, Checkbox, CloseButton, Group, Table, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type FormState, isYes } from './form-state.js';

type Tiles = Record<string, JsonObject>;

/** Each property's heading, and its width in rem. One with no width is a boolean. */
const COLUMNS: readonly (readonly [name: string, heading: string, width?: number])[] = [
  ['name', 'Name', 7],
  ['look', 'Look', 2.5],
  ['color', 'Colour', 5],
  ['background', 'Background', 5],
  ['solid', 'Solid'],
  ['opaque', 'Opaque'],
  ['cost', 'Cost', 3],
  ['glow', 'Glow', 3],
  ['glow_color', 'Glow colour', 5],
  ['sprite', 'Sprite', 6],
];

function without<T>(map: Record<string, T>, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(map).filter(([other]) => other !== key));
}

/** A grid's tiles. The own ones add to those that are inherited, property by property. */
export function LegendControl({ form: { draft, declaration, readOnly } }: { form: FormState }): ReactNode {
  const [newGlyph, setNewGlyph] = useState('');
  const own = (draft.own.legend ?? {}) as Tiles;
  const inherited = (declaration.inherited.legend?.value ?? {}) as Tiles;
  const glyphs = Object.keys({ ...inherited, ...own });
  const change = (tiles: Tiles): void => draft.change({ legend: Object.keys(tiles).length > 0 ? tiles : undefined });

  function cell(glyph: string, [name, heading, width]: (typeof COLUMNS)[number]): ReactNode {
    const [tile = {}, above] = [own[glyph], inherited[glyph]?.[name]];
    const set = (text: string): void =>
      change({ ...own, [glyph]: text ? { ...tile, [name]: text } : without(tile, name) });
    const common = { 'aria-label': `${heading} of ${glyph}`, size: 'xs', disabled: readOnly };
    if (!width) {
      const off = above === undefined ? '' : 'no';
      return (
        <Checkbox
          {...common}
          checked={isYes(tile[name] ?? above)}
          onChange={({ target }) => set(target.checked ? 'yes' : off)}
        />
      );
    }
    return (
      <TextInput
        {...common}
        w={`${width}rem`}
        placeholder={String(above ?? '')}
        value={String(tile[name] ?? '')}
        onChange={({ target }) => set(target.value)}
      />
    );
  }

  const rows = glyphs.map((glyph) => [
    <Text key="glyph" ff="monospace">
      {glyph}
    </Text>,
    ...COLUMNS.map((column) => cell(glyph, column)),
    own[glyph] && (
      <CloseButton key="remove" aria-label={`Remove ${glyph}`} onClick={() => change(without(own, glyph))} />
    ),
  ]);
  return (
    <>
      {rows.length > 0 && (
        <Table.ScrollContainer minWidth={0} type="native">
          <Table
            fz="xs"
            horizontalSpacing={3}
            data={{ head: ['Glyph', ...COLUMNS.map(([, heading]) => heading), 'Remove'], body: rows }}
          />
        </Table.ScrollContainer>
      )}
      <Group gap="xs" mt="xs">
        <TextInput
          aria-label="New glyph"
          placeholder="#"
          w="4rem"
          maxLength={1}
          value={newGlyph}
          onChange={({ target }) => setNewGlyph(target.value.trim())}
        />
        <Button
          variant="default"
          disabled={!newGlyph || glyphs.includes(newGlyph)}
          onClick={() => {
            change({ ...own, [newGlyph]: {} });
            setNewGlyph('');
          }}
        >
          Add tile
        </Button>
      </Group>
    </>
  );
}
