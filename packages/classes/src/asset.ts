import type { ValueClass } from './value-class.js';

export const SPRITE_EXTENSIONS: readonly string[] = ['svg', 'png', 'gif', 'jpg', 'jpeg', 'webp', 'avif'];
export const SOUND_EXTENSIONS: readonly string[] = ['mp3', 'ogg', 'wav', 'm4a', 'flac'];

const MAX_PATH_LENGTH = 500;

/** True for a relative path that stays inside its folder and has one of the extensions. */
export function isAssetPath(path: string, extensions: readonly string[]): boolean {
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  return (
    path.length <= MAX_PATH_LENGTH &&
    extensions.includes(extension) &&
    path.split('/').every((part) => /^[^.\\:][^\\:]*$/.test(part))
  );
}

/** Values are `{ sprite: path }` or `{ sound: path }`, so that no text can be taken for a file. */
function assetClass(kind: 'sprite' | 'sound', extensions: readonly string[]): ValueClass {
  return {
    properties: [],
    widget: 'file',
    compound: true,
    empty: () => null,
    parse: (literal) => literal.text().replace(/^\.\//, ''),
    checker: (_spec, reject) => (value) => {
      if (value === null || value === '') return null;
      const path = typeof value === 'object' ? (value as Record<string, unknown>)[kind] : value;
      if (typeof path === 'string' && isAssetPath(path, extensions)) return { [kind]: path };
      if (typeof path === 'string' && path.length > MAX_PATH_LENGTH)
        return reject(`a path of at most ${MAX_PATH_LENGTH} characters`, path);
      return reject(`the path of a file in the ruleset, with / between folders (${extensions.join(', ')})`, value);
    },
  };
}

export const sprite: ValueClass = assetClass('sprite', SPRITE_EXTENSIONS);
export const sound: ValueClass = assetClass('sound', SOUND_EXTENSIONS);
