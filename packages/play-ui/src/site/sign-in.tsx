import { type ReactNode, use, useEffect, useState } from 'react';
import { api } from '../api.js';
import { Form } from '../forms/form.js';
import { NEW_PASSWORD, TextBox } from '../forms/text-box.js';
import { Frame } from './frame.js';
import { SessionContext } from './session.js';

export function SignInPage({ title, text }: { title: string; text?: string }): ReactNode {
  return (
    <Frame title={title} text={text}>
      <SignIn />
    </Frame>
  );
}

export function SignIn(): ReactNode {
  const { farewell, refresh } = use(SessionContext);
  const [isNew, setIsNew] = useState(false);
  const title = isNew ? 'Register' : 'Sign in';
  const [mayRegister, setMayRegister] = useState(true);
  useEffect(() => void api.isRegistrationOpen().then(setMayRegister, () => {}), []);

  async function enter(data: FormData): Promise<void> {
    await api[isNew ? 'register' : 'signIn'](data.get('name') as string, data.get('password') as string);
    await refresh();
  }

  return (
    <section className="card sheet" aria-labelledby="sign-in">
      <h2 id="sign-in">{title}</h2>
      {farewell && (
        <p className="note" role="alert">
          {farewell}
        </p>
      )}
      <Form key={title} submit={title} onSubmit={enter}>
        <TextBox
          label="Name"
          name="name"
          autoComplete="username"
          autoFocus={isNew}
          hint={isNew ? 'Other players will know you by it.' : undefined}
        />
        <TextBox
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          {...(isNew && NEW_PASSWORD)}
        />
      </Form>
      <p className="switch">
        {isNew ? 'Been here before? ' : 'New here? '}
        {isNew || mayRegister ? (
          <button type="button" className="text-button" onClick={() => setIsNew(!isNew)}>
            {isNew ? 'Sign in instead' : 'Create an account'}
          </button>
        ) : (
          'Registration is closed; ask an admin for an account.'
        )}
      </p>
    </section>
  );
}
