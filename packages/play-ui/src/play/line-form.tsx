import type { Field, JsonObject } from '@drudge/client';
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { IconButton } from '../icon.js';
import { lineField, type Offer } from './offers.js';

interface LineFormProps {
  offer: Offer;
  isOffered: boolean;
  send(offer: Offer, typed: JsonObject): Promise<boolean>;
  onClose(): void;
}

/** A line of text under the log. It stays open, so that one line can follow another. */
export function LineForm({ offer, isOffered, send, onClose }: LineFormProps): ReactNode {
  const { name, title, tooltip, min, max } = lineField(offer.link) as Field;
  const [text, setText] = useState('');
  const input = useRef<HTMLInputElement>(null);

  // Each click on the link gives a new offer, and brings the focus back here.
  useEffect(() => input.current?.focus(), [offer]);
  useEffect(() => {
    if (!isOffered && text === '') onClose();
  }, [isOffered, text, onClose]);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (text === '') return;
    setText('');
    input.current?.focus();
    if (!(await send(offer, { [name]: text }))) setText((next) => next || text);
  }

  return (
    <form className="line-form" onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <label htmlFor="line">{offer.link.title}</label>
      <input
        id="line"
        ref={input}
        value={text}
        placeholder={tooltip ?? title}
        minLength={min}
        maxLength={max}
        autoComplete="off"
        enterKeyHint="send"
        onChange={({ target }) => setText(target.value)}
      />
      <button type="submit" className="button primary">
        Send
      </button>
      <IconButton icon="close" label="Close" onClick={onClose} />
    </form>
  );
}
