import { type ReactNode, useEffect, useRef, useState } from 'react';
import { IconButton } from '../icon.js';
import { type Chosen, type Command, keyOf } from './commands.js';

const NOT_BINDABLE = ['Tab', 'Enter', 'Shift', 'CapsLock', 'AltGraph', 'Dead'];

interface KeysProps {
  commands: readonly Command[];
  chosen: Chosen;
  onChange(chosen: Chosen): void;
}

/** Shown only in games that are played with keys. */
export function KeysButton(props: KeysProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const hasKeys = Object.keys(props.chosen).length > 0 || props.commands.some(({ keys }) => keys.length > 0);
  return (
    <>
      {hasKeys && <IconButton icon="keys" label="Keys" onClick={() => setIsOpen(true)} />}
      {isOpen && <KeysDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function KeysDialog({ commands, chosen, onChange, onClose }: KeysProps & { onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [changing, setChanging] = useState<string>();
  useEffect(() => dialog.current?.showModal(), []);

  function bind(id: string, event: KeyboardEvent): void {
    const key = keyOf(event);
    if (!key || NOT_BINDABLE.includes(key)) return;
    event.preventDefault();
    setChanging(undefined);
    if (key === 'Escape') return;
    const others = Object.entries(chosen).filter(([, held]) => held !== key);
    onChange({ ...Object.fromEntries(others), [id]: key === 'Backspace' ? '' : key });
  }

  return (
    <dialog ref={dialog} className="card sheet" aria-labelledby="keys-title" onClose={onClose}>
      <h2 id="keys-title">Keys</h2>
      <p>Choose a line and press its new key, or Backspace for none.</p>
      <ul className="key-list">
        {commands.map(({ id, title, keys }) => (
          <li key={id}>
            <button
              type="button"
              aria-live="polite"
              onClick={() => setChanging(id)}
              onBlur={() => setChanging(undefined)}
              onKeyDown={({ nativeEvent }) => changing === id && bind(id, nativeEvent)}
            >
              <span>{title}</span>
              {changing === id ? <em>Press a key…</em> : keys.map((key) => <kbd key={key}>{key}</kbd>)}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" className="button" onClick={() => onChange({})}>
        Reset all keys
      </button>
      <IconButton icon="close" label="Close" className="corner" onClick={() => dialog.current?.close()} />
    </dialog>
  );
}
