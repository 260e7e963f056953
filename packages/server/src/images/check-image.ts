import { createHash } from 'node:crypto';
import { DrudgeError } from '@drudge/protocol';
import { MAX_IMAGE_SIDE } from '@drudge/protocol/images';
import { fileTypeFromBuffer } from 'file-type';
import { imageMeta } from 'image-meta';

const EXTENSIONS: Readonly<Record<string, string>> = { png: 'png', apng: 'png', jpg: 'jpg', gif: 'gif', webp: 'webp' };

function notAnImage(): DrudgeError {
  return new DrudgeError('bad_request', 'That file is not a PNG, JPEG, GIF or WebP image.');
}

function longestSide(content: Buffer): number {
  try {
    const { width, height } = imageMeta(content);
    return Math.max(width, height);
  } catch {
    throw notAnImage();
  }
}

/** Checks an image by its content alone, and names a file for it after that. */
export async function fileNameFor(content: Buffer): Promise<string> {
  const extension = EXTENSIONS[(await fileTypeFromBuffer(content))?.ext ?? ''];
  const side = extension ? longestSide(content) : 0;
  if (!side) throw notAnImage();
  if (side > MAX_IMAGE_SIDE)
    throw new DrudgeError(
      'bad_request',
      `An image may be at most ${MAX_IMAGE_SIDE} pixels each way, and that one is ${side}.`,
    );
  return `${createHash('sha256').update(content).digest('hex').slice(0, 20)}.${extension}`;
}
