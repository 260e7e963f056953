import { messageOf } from '@drudge/protocol';
import { type ReactNode, type SubmitEvent, useState } from 'react';

interface FormProps {
  /** The button's title. */
  submit: string;
  tone?: 'primary' | 'plain' | 'danger';
  /** If given, it is shown after a success and the form is emptied. */
  success?: string;
  onSubmit(data: FormData): Promise<void>;
  children?: ReactNode;
}

/** Sends one request at a time. A failure is shown, and what was typed is kept. */
export function Form({ submit, tone = 'primary', success, onSubmit, children }: FormProps): ReactNode {
  const [state, setState] = useState<{ busy?: true; done?: true; failure?: string }>({});

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (state.busy) return;
    const form = event.currentTarget;
    setState({ busy: true });
    try {
      await onSubmit(new FormData(form));
      if (success) form.reset();
      setState({ done: true });
    } catch (error) {
      setState({ failure: messageOf(error) });
    }
  }

  const outcome = state.done ? success : state.failure;
  return (
    <form className="form" onSubmit={send}>
      {children}
      {outcome && (
        <p className={state.done ? 'note' : 'note failure'} role="alert">
          {outcome}
        </p>
      )}
      <button type="submit" className={`button ${tone}`} aria-disabled={state.busy}>
        {submit}
      </button>
    </form>
  );
}
