import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';

interface Spot {
  readonly focused: HTMLElement;
  /** The link that was focused last. A form that closes hands the focus back to it. */
  readonly link: string | undefined;
  /** The entry and the panel around that link, innermost first. */
  readonly around: Element[];
}

function landingsAround(element: Element): Element[] {
  const landing = element.parentElement?.closest('[data-landing]');
  return landing ? [landing, ...landingsAround(landing)] : [];
}

/** Never another link: a second press of Enter would follow it unread. */
function successor(root: HTMLElement, spot: Spot | undefined, hasMoved: boolean): HTMLElement | null | undefined {
  const sameLink = spot?.link ? root.querySelector<HTMLElement>(`[data-link="${CSS.escape(spot.link)}"]`) : null;
  const nearest = spot?.around.find((landing) => landing.isConnected)?.querySelector<HTMLElement>('[tabindex="-1"]');
  return (
    sameLink ?? (hasMoved ? null : nearest) ?? root.querySelector<HTMLElement>('main h2') ?? root.querySelector('h1')
  );
}

/** Keeps the focus close by when what had it leaves the page, and starts each new `scene` from its top. */
export function useKeptFocus(root: RefObject<HTMLElement | null>, scene: string | undefined): void {
  const spot = useRef<Spot>(undefined);
  const lastScene = useRef(scene);

  useEffect(() => {
    const table = root.current as HTMLElement;
    function remember({ target }: FocusEvent): void {
      const focused = target as HTMLElement;
      const around = landingsAround(focused);
      spot.current =
        around.length > 0
          ? { focused, link: focused.dataset.link, around }
          : { link: undefined, around, ...spot.current, focused };
    }
    table.addEventListener('focusin', remember);
    return () => table.removeEventListener('focusin', remember);
  }, [root]);

  useLayoutEffect(() => {
    const table = root.current as HTMLElement;
    const hasMoved = lastScene.current !== scene;
    lastScene.current = scene;
    if (hasMoved) for (const scroller of table.querySelectorAll('.board, .stage')) scroller.scrollTop = 0;
    if (document.activeElement === document.body && !spot.current?.focused.isConnected)
      successor(table, spot.current, hasMoved)?.focus({ preventScroll: true });
  });
}
