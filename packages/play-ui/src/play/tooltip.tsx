import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';

const MARGIN_PX = 8;

/** Puts the bubble above its anchor, or below if there is no room, and never off the screen. */
function place(bubble: HTMLElement, anchor: HTMLElement): void {
  const { left, top, bottom, width } = anchor.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - bubble.offsetWidth - MARGIN_PX;
  const above = top - bubble.offsetHeight - MARGIN_PX;
  bubble.style.left = `${Math.max(MARGIN_PX, Math.min(left + (width - bubble.offsetWidth) / 2, furthest))}px`;
  bubble.style.top = `${above < MARGIN_PX ? bottom + MARGIN_PX : above}px`;
}

interface TooltipProps {
  tip: string | undefined;
  /** Whether a click or a tap shows it too. */
  opensOnClick?: boolean;
  children(tipId: string | undefined): ReactNode;
}

/** Shown under a mouse or on keyboard focus, until Escape or a press elsewhere. */
export function Tooltip({ tip, opensOnClick = false, children }: TooltipProps): ReactNode {
  const id = useId();
  const [isOpen, setIsOpen] = useState(false);
  const anchor = useRef<HTMLSpanElement>(null);
  const bubble = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    if (isOpen && bubble.current && anchor.current) place(bubble.current, anchor.current);
  });
  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', ({ key }) => key === 'Escape' && setIsOpen(false), options);
    addEventListener('pointerdown', () => setIsOpen(false), options);
    addEventListener(
      'scroll',
      () => bubble.current && anchor.current && place(bubble.current, anchor.current),
      options,
    );
    return () => listening.abort();
  }, [isOpen]);

  if (!tip) return children(undefined);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: these events bubble from the button inside
    <span
      ref={anchor}
      className="anchor"
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setIsOpen(true)}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setIsOpen(false)}
      onFocus={({ target }) => target.matches(':focus-visible') && setIsOpen(true)}
      onBlur={() => setIsOpen(false)}
      onClick={() => setIsOpen(opensOnClick)}
    >
      {children(id)}
      <span ref={bubble} id={id} role="tooltip" hidden={!isOpen}>
        {tip}
      </span>
    </span>
  );
}

/** A word that explains itself when pointed at, focused or tapped. */
export function Explained({ tip, children }: { tip: string | undefined; children: string }): ReactNode {
  if (!tip) return children;
  return (
    <Tooltip tip={tip} opensOnClick>
      {(tipId) => (
        <button type="button" className="explained" aria-describedby={tipId}>
          {children}
        </button>
      )}
    </Tooltip>
  );
}
