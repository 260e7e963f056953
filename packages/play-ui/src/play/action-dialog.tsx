import type { JsonObject, Page } from '@drudge/client';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type Draft, draftOf, draftValue } from '../forms/draft.js';
import { FieldInput } from '../forms/field-input.js';
import { Form } from '../forms/form.js';
import { IconButton } from '../icon.js';
import { currentLink, type Offer, objectsOn } from './offers.js';

interface ActionDialogProps {
  /** As it was when the form was opened, so that its stamp is the one that the player saw. */
  offer: Offer;
  page: Page;
  isLive: boolean;
  send(typed: JsonObject): Promise<void>;
  onClose(): void;
}

export function ActionDialog({ offer, page, isLive, send, onClose }: ActionDialogProps): ReactNode {
  const { title, tooltip, stamp, fields = [] } = offer.link;
  const dialog = useRef<HTMLDialogElement>(null);
  const [drafts, setDrafts] = useState(() => fields.map((field) => draftOf(field, field.default)));
  useEffect(() => dialog.current?.showModal(), []);

  async function submit(): Promise<void> {
    await send(
      Object.fromEntries(fields.map((field, index) => [field.name, draftValue(field, drafts[index] as Draft)])),
    );
    dialog.current?.close();
  }

  const current = currentLink(page, offer);
  const hasChanged = !current || JSON.stringify(current.stamp) !== JSON.stringify(stamp);
  const objects = objectsOn(page);
  return (
    <dialog ref={dialog} className="card sheet" aria-labelledby="action-title" onClose={onClose}>
      <h2 id="action-title">{title}</h2>
      {tooltip && <p>{tooltip}</p>}
      <Form submit="Confirm" onSubmit={submit}>
        {fields.map((field, index) => (
          <FieldInput
            key={field.name}
            field={field}
            objects={objects}
            draft={drafts[index] as Draft}
            onChange={(draft) => setDrafts(drafts.with(index, draft))}
          />
        ))}
      </Form>
      <div role="status">
        {hasChanged && <p className="note">This has changed since you opened it. Close it and look again.</p>}
        {!isLive && <p className="note reconnecting">Reconnecting…</p>}
      </div>
      <IconButton icon="close" label="Close" className="corner" onClick={() => dialog.current?.close()} />
    </dialog>
  );
}
