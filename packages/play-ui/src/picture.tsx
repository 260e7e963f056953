import type { ReactNode } from 'react';

/** A wide frame. A picture of another shape is shown whole, over a blur of itself. */
export function Picture({ url }: { url: string }): ReactNode {
  return (
    <div className="picture">
      <img className="picture-blur" src={url} alt="" />
      <img src={url} alt="" />
    </div>
  );
}
