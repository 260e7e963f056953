import { type RefObject, useLayoutEffect, useState } from 'react';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An element's size in the screen's own pixels, which a canvas must have to be sharp. */
export function usePixelSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0, ratio: devicePixelRatio });
  useLayoutEffect(() => {
    const measured = element.current as HTMLElement;
    function measure(): void {
      const ratio = devicePixelRatio;
      const [width, height] = [measured.offsetWidth * ratio, measured.offsetHeight * ratio];
      setSize({ width: Math.round(width), height: Math.round(height), ratio });
    }
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    // Moving the window to another screen changes the ratio and not the size.
    const screen = matchMedia(`(resolution: ${size.ratio}dppx)`);
    screen.addEventListener('change', measure);
    return () => {
      observer.disconnect();
      screen.removeEventListener('change', measure);
    };
  }, [element, size.ratio]);
  return size;
}
