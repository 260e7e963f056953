import { type BundledGame, WORLD_NAME_PATTERN } from '@drudge/protocol/operating';
import { Radio, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { callAdmin } from '../api.js';
import { IN_DIALOG } from '../shared/dialog.js';
import { SimpleForm } from '../shared/simple-form.js';
import { worldPage } from '../shared/world.js';

const EMPTY: BundledGame = {
  name: '',
  title: 'An empty world',
  description: 'One room, and the base types to build on.',
};

function nameFrom(title: string): string {
  const words =
    title
      .normalize('NFKD')
      .replace(/\p{M}|['’]/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, 40);
}

export function NewWorld(): ReactNode {
  const navigate = useNavigate();
  const { data: games = [] } = useQuery({
    queryKey: ['games'],
    queryFn: () => callAdmin<BundledGame[]>('GET', '/games'),
  });
  const [game, setGame] = useState('');
  const [title, setTitle] = useState('');
  const [typedName, setTypedName] = useState<string>();
  const name = typedName ?? (game ? `my-${game}` : nameFrom(title));
  const isGood = new RegExp(WORLD_NAME_PATTERN).test(name);
  return (
    <SimpleForm
      {...IN_DIALOG}
      submit="Make world"
      disabled={!isGood}
      send={() => callAdmin('POST', '/worlds', game ? { name, game } : { name, title: title.trim() || undefined })}
      onDone={() => navigate({ to: worldPage(name) }).then(IN_DIALOG.onDone)}
    >
      <Radio.Group label="Start from" value={game} onChange={setGame}>
        <Stack gap="xs" mt="xs">
          {[EMPTY, ...games].map((choice) => (
            <Radio key={choice.name} value={choice.name} label={choice.title} description={choice.description} />
          ))}
        </Stack>
      </Radio.Group>
      {!game && (
        <TextInput
          label="Title"
          description="What players see."
          maxLength={100}
          data-autofocus
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
      )}
      <TextInput
        label="Name"
        description={`Its address is /play/${name || 'NAME'}. This cannot be changed later.`}
        autoCapitalize="none"
        maxLength={40}
        value={name}
        error={name !== '' && !isGood && 'Use a to z, digits, - and _, and start with a letter or digit.'}
        onChange={({ target }) => setTypedName(target.value)}
      />
    </SimpleForm>
  );
}
