import { type ReactNode, useEffect, useRef } from 'react';
import { Masthead } from './masthead.js';

interface FrameProps {
  title: string;
  text?: string;
  children?: ReactNode;
}

/** What every page but the game itself has in common. */
export function Frame({ title, text, children }: FrameProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // One page can replace another without a load, as on signing in; a screen reader must hear of it.
  useEffect(() => {
    document.title = title;
    heading.current?.focus();
  }, [title]);
  return (
    <div className="site">
      <Masthead />
      <main>
        <div className="hero">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {text && <p>{text}</p>}
        </div>
        {children}
      </main>
    </div>
  );
}
