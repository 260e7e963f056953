import { connect } from 'drudge/client';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD, sharedAdmin } from '../support/admin.js';
import { PORTRAITS, png } from '../support/portraits.js';

const served = sharedAdmin(PORTRAITS, ['--image-quota-mb', '1']);
const IMAGES = '/api/worlds/w/images';

async function sitter() {
  const player = await served.player();
  function upload(content: Buffer | string) {
    const form = new FormData();
    form.append('file', new Blob([content], { type: 'image/png' }), 'picture.png');
    return served.call('POST', IMAGES, form, player.token);
  }
  return {
    ...player,
    upload,
    uploaded: async (content = png()) => (await upload(content)).body.path,
    send: (action, inputs) => player.click({ object: player.id, action, inputs }),
    sprite: async () => (await player.page()).panels[0].objects[0].sprite,
  };
}

const fetchAsset = (path) => fetch(`${served.url}/api/worlds/w/assets/${path}`);
const refusal = (status, text) => ({ status, body: { message: expect.stringContaining(text) } });

test('an uploaded image is served, and can be sent as a sprite by HTTP or a WebSocket', async () => {
  const ann = await sitter();
  const [first, second] = [await ann.uploaded(), await ann.uploaded(png({ shade: 9 }))];
  expect(Buffer.from(await (await fetchAsset(first)).arrayBuffer())).toEqual(png());
  await ann.send('pose', { picture: first });
  expect(await ann.sprite()).toBe(first);

  const game = await connect({ url: served.url, token: ann.token, world: 'w' });
  onTestFinished(() => game.close());
  await game.act(ann.id, 'pose', { picture: { sprite: second } });
  await expect(game.act(ann.id, 'pose', { picture: 'king.svg' })).rejects.toThrow('an image that you uploaded');
  expect(await ann.sprite()).toBe(second);
});

test("a click names only the player's own images, the default or a choice", async () => {
  const [ann, bob] = [await sitter(), await sitter()];
  const [hers, his] = [await ann.uploaded(), await bob.uploaded()];
  for (const path of [his, 'king.svg', hers.replace(/\w{20}\./, `${'0'.repeat(20)}.`), `x/${hers}`]) {
    expect(await ann.send('pose', { picture: path })).toMatchObject(refusal(409, 'an image that you uploaded'));
    expect(await ann.send('hang', { pictures: [hers, path] })).toMatchObject({ status: 409 });
    expect(await ann.send('hang', { notes: [[{ sprite: path }]] })).toMatchObject({ status: 409 });
  }
  const forged = { object: ann.id, action: 'pose', inputs: { picture: his }, images: [his] };
  expect(await ann.click(forged)).toMatchObject({ status: 400 });
  expect(await ann.sprite()).toBeUndefined();

  expect(await ann.send('hang', { pictures: [hers] })).toMatchObject({ status: 200 });
  await ann.send('pose', { picture: 'face.svg' });
  expect(await ann.sprite()).toBe('face.svg');
  await ann.send('crown', { picture: 'king.svg' });
  expect(await ann.sprite()).toBe('king.svg');
});

test('what is not a small raster image is refused, and nothing is kept', async () => {
  const ann = await sitter();
  for (const content of ['', 'hello', PORTRAITS['face.svg'], png().subarray(0, 12)])
    expect(await ann.upload(content)).toMatchObject(refusal(400, 'not a PNG, JPEG, GIF or WebP'));
  expect(await ann.upload(png({ width: 2049 }))).toMatchObject(refusal(400, 'at most 2048 pixels'));
  expect(await ann.upload(png({ padding: 2 ** 20 }))).toMatchObject(refusal(400, 'at most 1 MB'));
  expect(await served.call('POST', IMAGES, {}, ann.token)).toMatchObject(refusal(400, 'multipart'));
  expect(await served.ok('GET', IMAGES, undefined, ann.token)).toEqual({ images: [], used: 0, quota: 2 ** 20 });
});

test('uploads that come together keep within the quota, and deleting one makes room', async () => {
  const ann = await sitter();
  const large = (shade) => png({ shade, padding: 400_000 });
  const answers = await Promise.all([1, 2, 3].map((shade) => ann.upload(large(shade))));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
  expect(await ann.upload(large(4))).toMatchObject(refusal(409, 'may take 1 MB'));

  const { path } = answers.find(({ status }) => status === 200).body;
  const address = `${IMAGES}/${path.split('/').at(-1)}`;
  expect(await served.call('DELETE', address, {}, (await sitter()).token)).toMatchObject({ status: 404 });
  await served.ok('DELETE', address, {}, ann.token);
  expect(await ann.upload(large(4))).toMatchObject({ status: 200 });
});

test('a player who is muted, or whose page wants no image, cannot upload', async () => {
  const [ann, bob] = [await sitter(), await sitter()];
  const [, , account] = (await ann.uploaded()).split('/');
  await served.ok('PATCH', `/api/admin/accounts/${account}`, { muted: true });
  expect(await ann.upload(png({ shade: 1 }))).toMatchObject(refusal(409, 'muted'));
  await served.eval(`rpg_set(${bob.id}, 'away', true)`);
  expect(await bob.upload(png())).toMatchObject(refusal(409, 'Nothing on your page'));
});

test('an image that an admin removes is gone for good', async () => {
  const ann = await sitter();
  const path = await ann.uploaded();
  expect((await served.ok('GET', 'images')).images[0]).toMatchObject({ path, name: ann.name, bytes: png().length });
  await served.ok('DELETE', path.replace('uploads/players', 'images'), {});
  expect((await fetchAsset(path)).status).toBe(404);
  expect(await ann.send('pose', { picture: path })).toMatchObject({ status: 409 });
  expect(await ann.upload(png())).toMatchObject(refusal(409, 'An admin removed'));
});

test('deleting an account deletes its images', async () => {
  const ann = await sitter();
  const path = await ann.uploaded();
  await served.ok('DELETE', '/api/account', { password: PASSWORD }, ann.token);
  expect((await fetchAsset(path)).status).toBe(404);
});
