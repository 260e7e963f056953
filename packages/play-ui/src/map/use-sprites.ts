import { useReducer, useState } from 'react';
import type { SpriteSource } from './painter.js';

/** An SVG would otherwise be laid out anew for each cell that shows it. */
function rasterize(image: HTMLImageElement, side: number): OffscreenCanvas {
  const raster = new OffscreenCanvas(side, side);
  const context = raster.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const scale = side / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale || side, image.height * scale || side];
  // Pixel art stays crisp when it is enlarged.
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
  return raster;
}

/** Loads each sprite when it is first asked for, and renders the component again once it is there. */
export function useSprites(assetUrl: (path: string) => string): SpriteSource {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [sprites] = useState(() => new Map<string, { image?: HTMLImageElement; raster?: OffscreenCanvas }>());
  return (path, side) => {
    const sprite = sprites.get(path);
    if (!sprite) {
      const image = new Image();
      sprites.set(path, {});
      image.onload = (): void => {
        sprites.set(path, { image });
        redraw();
      };
      image.src = assetUrl(path);
    } else if (sprite.image && sprite.raster?.width !== side) sprite.raster = rasterize(sprite.image, side);
    return sprite?.raster;
  };
}
