// Images that players upload, for inputs of the class `sprite`.

export const MAX_IMAGE_MEGABYTES = 1;
/** In pixels. A small file may unpack to a picture that no browser can hold. */
export const MAX_IMAGE_SIDE = 2048;
export const DEFAULT_IMAGE_QUOTA_MEGABYTES = 5;
export const IMAGES_PER_PAGE = 60;

export interface PlayerImage {
  /** Under the world's assets. */
  readonly path: string;
  readonly bytes: number;
  /** In milliseconds since 1970. */
  readonly uploaded: number;
}

/** One account's images in one world, newest first. `used` and `quota` are bytes. */
export interface OwnImages {
  readonly images: readonly PlayerImage[];
  readonly used: number;
  readonly quota: number;
}

/** One page of all players' images, newest first. An account that is not on this server has no name. */
export interface ImageList {
  readonly images: readonly (PlayerImage & { readonly name?: string })[];
  readonly total: number;
}
