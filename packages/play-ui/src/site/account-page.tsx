import { type Account, DrudgeError } from '@drudge/client';
import { type ReactNode, use } from 'react';
import { api } from '../api.js';
import { Form } from '../forms/form.js';
import { NEW_PASSWORD, TextBox } from '../forms/text-box.js';
import { Frame } from './frame.js';
import { SessionContext } from './session.js';

const OWN_PASSWORD = { name: 'password', type: 'password', autoComplete: 'current-password' };

export function AccountPage({ account }: { account: Account }): ReactNode {
  const { end } = use(SessionContext);

  /** The session may have been ended from elsewhere while this page was open. */
  async function whileSignedIn(request: Promise<void>, farewell?: string): Promise<void> {
    try {
      await request;
      if (farewell) end(farewell);
    } catch (error) {
      if (error instanceof DrudgeError && error.code === 'signed_out') end('You were signed out.');
      else throw error;
    }
  }

  return (
    <Frame title="Your account" text={`You are signed in as ${account.name}.`}>
      <div className="ways-on">
        <a className="button primary" href="/">
          All worlds
        </a>
        <Form submit="Sign out" tone="plain" onSubmit={() => whileSignedIn(api.signOut(), 'You have signed out.')} />
      </div>
      <div className="sheets">
        <section className="card sheet" aria-labelledby="change">
          <h2 id="change">Change password</h2>
          <Form
            submit="Change password"
            success="Your password is changed, and your other devices are signed out."
            onSubmit={(data) =>
              whileSignedIn(api.changePassword(data.get('password') as string, data.get('new') as string))
            }
          >
            <input hidden readOnly autoComplete="username" value={account.name} />
            <TextBox label="Current password" {...OWN_PASSWORD} />
            <TextBox label="New password" name="new" type="password" {...NEW_PASSWORD} />
          </Form>
        </section>
        <section className="card sheet" aria-labelledby="delete">
          <h2 id="delete">Delete account</h2>
          <Form
            submit="Delete my account"
            tone="danger"
            onSubmit={(data) =>
              whileSignedIn(api.deleteAccount(data.get('password') as string), 'Your account is deleted.')
            }
          >
            <p>This also destroys your character in every world.</p>
            <TextBox label="Your password" {...OWN_PASSWORD} />
            <label className="tick">
              <input type="checkbox" required /> I know that this cannot be undone
            </label>
          </Form>
        </section>
      </div>
    </Frame>
  );
}
