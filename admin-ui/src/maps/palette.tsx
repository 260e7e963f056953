import { type Legend, VOID, VOID_TILE } from '@drudge/protocol';
import { Code, Group, Text, UnstyledButton } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { MapPicture } from './map-picture.js';

interface Props {
  readonly world: string;
  readonly legend: Legend;
  readonly asText: boolean;
  readonly chosen: string;
  onChoose(glyph: string): void;
}

const SWATCH = { width: 26, height: 26, borderRadius: 3, flex: 'none' };

export function Palette({ chosen, onChoose, ...look }: Props): ReactNode {
  const { legend } = look;
  const tiles = useMemo(
    () =>
      [...Object.entries(legend), [VOID, VOID_TILE] as const].map(([glyph, { name }]) => ({
        glyph,
        name,
        rows: [glyph],
      })),
    [legend],
  );
  return (
    <Group role="group" aria-label="Tiles" gap={2} className="map-palette">
      {tiles.map(({ glyph, name, rows }) => (
        <UnstyledButton
          key={glyph}
          aria-label={name ?? glyph}
          aria-pressed={glyph === chosen}
          onClick={() => onChoose(glyph)}
        >
          <MapPicture {...look} rows={rows} style={SWATCH} />
          <Text size="sm" truncate flex={1}>
            {name}
          </Text>
          {glyph !== VOID && <Code>{glyph}</Code>}
        </UnstyledButton>
      ))}
    </Group>
  );
}
