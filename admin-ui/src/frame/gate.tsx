import { Modal } from '@mantine/core';
import { ModalsProvider } from '@mantine/modals';
import { type ReactNode, useState } from 'react';
import { useAccount } from '../queries.js';
import { Loaded } from '../shared/loaded.js';
import { Frame } from './frame.js';
import { SignIn, SignInPage } from './sign-in.js';

/** Only admins get past. If a session ends midway, the page stays behind the sign-in form, with its edits. */
export function Gate(): ReactNode {
  const query = useAccount();
  const isAdmin = query.data?.admin === true;
  const [wasLetIn, setWasLetIn] = useState(false);
  if (isAdmin && !wasLetIn) setWasLetIn(true);
  if (!wasLetIn) return <Loaded query={query}>{(account) => <SignInPage account={account} />}</Loaded>;
  return (
    <ModalsProvider>
      <Frame />
      <Modal
        opened={!isAdmin}
        onClose={() => {}}
        withCloseButton={false}
        title="Sign in again"
        overlayProps={{ blur: 8 }}
        zIndex={400}
        centered
      >
        <SignIn account={query.data} />
      </Modal>
    </ModalsProvider>
  );
}
