import { ModalsProvider } from '@mantine/modals';
import type { ReactNode } from 'react';
import { useAccount } from '../queries.js';
import { Loaded } from '../shared/loaded.js';
import { Frame } from './frame.js';
import { SignIn } from './sign-in.js';

export function Gate(): ReactNode {
  return (
    <ModalsProvider>
      <Loaded query={useAccount()}>{(account) => (account?.admin ? <Frame /> : <SignIn />)}</Loaded>
    </ModalsProvider>
  );
}
