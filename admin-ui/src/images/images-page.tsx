import { IMAGES_PER_PAGE, type ImageList } from '@drudge/protocol/images';
import { Button, Image, Pagination, Paper, SimpleGrid, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { IconPhoto } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, callWorld } from '../api.js';
import { worldKey } from '../queries.js';
import { EmptyState } from '../shared/empty-state.js';
import { Loaded } from '../shared/loaded.js';
import { PageHeader } from '../shared/page-header.js';
import { useOrder } from '../shared/use-order.js';
import { useWorld } from '../shared/world.js';

export function ImagesPage(): ReactNode {
  const world = useWorld();
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: worldKey(world, 'images', page),
    queryFn: () => callWorld<ImageList>(world, 'GET', `/images?page=${page}`),
  });
  if (page > 1 && query.data?.images.length === 0) setPage(page - 1);
  return (
    <>
      <PageHeader title="Images" description="What players have uploaded to this world, newest first." />
      <Loaded query={query}>
        {({ images, total }) => (
          <>
            {total === 0 && (
              <EmptyState
                icon={IconPhoto}
                title="No images"
                description="Players upload them to inputs of the class sprite."
              />
            )}
            <SimpleGrid cols={{ base: 2, sm: 3, lg: 6 }}>
              {images.map((image) => (
                <ImageCard key={image.path} image={image} />
              ))}
            </SimpleGrid>
            <Pagination
              mt="md"
              hideWithOnePage
              withControls={false}
              total={Math.ceil(total / IMAGES_PER_PAGE)}
              value={page}
              onChange={setPage}
            />
          </>
        )}
      </Loaded>
    </>
  );
}

function ImageCard({ image }: { image: ImageList['images'][number] }): ReactNode {
  const { path, bytes, uploaded, name = 'An unknown account' } = image;
  const world = useWorld();
  const remove = useOrder(() => callWorld(world, 'DELETE', `/images/${path.split('/').slice(-2).join('/')}`));
  const confirm = (): string =>
    modals.openConfirmModal({
      title: 'Remove this image?',
      children: <Text size="sm">Whatever shows it will have no picture, and {name} cannot upload it again.</Text>,
      labels: { confirm: 'Remove for good', cancel: 'Keep it' },
      confirmProps: { color: 'red' },
      onConfirm: () => remove.mutate(),
    });
  return (
    <Paper component="article" withBorder p="xs">
      <Image
        src={api.assetUrl(world, path)}
        alt={`Uploaded by ${name}`}
        h={130}
        fit="contain"
        bg="dark.7"
        radius="sm"
      />
      <Text size="sm" fw={600} mt={6} truncate>
        {name}
      </Text>
      <Text size="xs" c="dimmed" mb={6}>
        {new Date(uploaded).toLocaleDateString(undefined, { dateStyle: 'medium' })}, {Math.ceil(bytes / 1024)} kB
      </Text>
      <Button size="xs" variant="default" fullWidth loading={remove.isPending} onClick={confirm}>
        Remove
      </Button>
    </Paper>
  );
}
