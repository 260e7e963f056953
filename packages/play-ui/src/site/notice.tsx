import type { ReactNode } from 'react';
import { Frame } from './frame.js';

interface NoticeProps {
  title: string;
  text: string;
  action?: { title: string; run(): void };
  children?: ReactNode;
}

/** A whole page that says why there is nothing to play. */
export function Notice({ title, text, action, children }: NoticeProps): ReactNode {
  return (
    <Frame title={title} text={text}>
      {children}
      <div className="ways-on">
        {action && (
          <button type="button" className="button primary" onClick={action.run}>
            {action.title}
          </button>
        )}
        <a className="button" href="/">
          All worlds
        </a>
      </div>
    </Frame>
  );
}
