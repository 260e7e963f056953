import type { ReactNode } from 'react';

/** A wide frame. A picture of another shape is shown whole, over a blur of itself. `front` stands before it. */
export function Picture({ url, front }: { url: string; front?: string }): ReactNode {
  return (
    <div className="picture">
      <img className="picture-blur" src={url} alt="" />
      <img src={url} alt="" />
      {front && <img key={front} className="picture-front" src={front} alt="" />}
    </div>
  );
}
