import { MAX_SIDE } from '@drudge/protocol';
import { Button, Group, Input, NumberInput, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { isOn, type Rows, resized, sidesOf } from './rows.js';
import type { Draft } from './tools.js';

interface Props {
  readonly draft: Draft;
  /** New cells are filled with it. */
  readonly glyph: string;
  onDraft(draft: Draft): void;
}

export function SizeForm({ draft, glyph, onDraft }: Props): ReactNode {
  const [sides, setSides] = useState(sidesOf(draft.rows));
  const [refusal, setRefusal] = useState<string>();

  function resize(kept: Rows): void {
    const rows = resized(kept, sides, glyph);
    const lost = draft.pieces.find((piece) => isOn(draft.rows, piece) && !isOn(rows, piece));
    if (Object.values(sides).some((side) => side < 1 || side > MAX_SIDE))
      setRefusal(`Each side is from 1 to ${MAX_SIDE}.`);
    else if (lost) setRefusal(`${lost.title} at ${lost.x}, ${lost.y} would be off the map. Move or remove it first.`);
    else {
      setRefusal(undefined);
      onDraft({ ...draft, rows });
    }
  }

  return (
    <Stack gap={6}>
      <Group grow gap={6}>
        {(['width', 'height'] as const).map((side) => (
          <NumberInput
            key={side}
            label={side === 'width' ? 'Width' : 'Height'}
            size="xs"
            allowDecimal={false}
            hideControls
            value={sides[side] || ''}
            onChange={(typed) => setSides({ ...sides, [side]: Number(typed) || 0 })}
          />
        ))}
      </Group>
      <Group grow gap={6}>
        <Button size="xs" variant="default" onClick={() => resize(draft.rows)}>
          Resize
        </Button>
        <Button size="xs" variant="default" onClick={() => resize([])}>
          New map
        </Button>
      </Group>
      {refusal && <Input.Error role="alert">{refusal}</Input.Error>}
    </Stack>
  );
}
