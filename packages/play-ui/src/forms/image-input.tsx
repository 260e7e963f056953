import type { Field, JsonObject } from '@drudge/client';
import { messageOf } from '@drudge/protocol';
import type { OwnImages } from '@drudge/protocol/images';
import { type ReactNode, use, useEffect, useId, useRef, useState } from 'react';
import { api } from '../api.js';
import { TableContext } from '../play/table-context.js';

const LONGEST_SIDE = 640;

/** A phone's photo is far larger than any page shows it, and redrawing it also drops where it was taken. */
async function shrunk(file: File): Promise<Blob> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error('That file is not an image that this browser can read.');
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.9 });
}

const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1024).toLocaleString()} kB`;

interface ImageInputProps {
  field: Field;
  /** Empty for no picture. */
  path: string;
  onChange(path: string): void;
}

/** A choice among the input's default and the player's own images, to which they can add. */
export function ImageInput({ field, path, onChange }: ImageInputProps): ReactNode {
  const { world, assetUrl } = use(TableContext);
  const group = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [own, setOwn] = useState<OwnImages>();
  const [failure, setFailure] = useState<string>();
  const usual = ((field.default as JsonObject | null | undefined)?.sprite as string | undefined) ?? '';
  useEffect(() => void api.images(world).then(setOwn, (error) => setFailure(messageOf(error))), [world]);

  /** `change` gives the path to choose. The form cannot be sent until then, or it would go with the old picture. */
  async function manage(change: () => Promise<string>): Promise<void> {
    const input = picker.current as HTMLInputElement;
    setFailure(undefined);
    input.setCustomValidity('Wait for the image.');
    try {
      onChange(await change());
      setOwn(await api.images(world));
    } catch (error) {
      setFailure(messageOf(error));
    }
    input.setCustomValidity('');
    input.value = '';
  }

  return (
    <fieldset>
      <legend>{field.title}</legend>
      {field.tooltip && <small>{field.tooltip}</small>}
      <div className="image-choices">
        {[usual, ...(own?.images.map((image) => image.path) ?? [])].map((choice, index) => (
          <label key={choice} className="sprite">
            <input
              type="radio"
              className="unseen"
              name={group}
              aria-label={index > 0 ? `Your image ${index}` : choice ? 'The usual picture' : 'No picture'}
              checked={choice === path}
              onChange={() => onChange(choice)}
            />
            {choice ? <img src={assetUrl(choice)} alt="" /> : <small>None</small>}
          </label>
        ))}
      </div>
      <div className="row">
        <label className="button upload">
          Upload
          <input
            ref={picker}
            type="file"
            className="unseen"
            accept="image/png,image/jpeg,image/gif,image/webp"
            onChange={({ target: { files } }) =>
              files?.[0] && manage(async () => api.uploadImage(world, await shrunk(files[0] as File)))
            }
          />
        </label>
        {path !== usual && (
          <button
            type="button"
            className="button"
            onClick={() => manage(() => api.deleteImage(world, path).then(() => usual))}
          >
            Delete
          </button>
        )}
      </div>
      {own && (
        <small>
          Other players may see it. Your images take {kilobytes(own.used)} of {kilobytes(own.quota)}.
        </small>
      )}
      {failure && (
        <p className="note failure" role="alert">
          {failure}
        </p>
      )}
    </fieldset>
  );
}
