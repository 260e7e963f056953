import type { Account } from '@drudge/client';
import { Alert, Center, Paper, Stack } from '@mantine/core';
import { useLocation, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { NameInput, NewPasswordInput, OldPasswordInput } from '../accounts/credentials.js';
import { api } from '../api.js';
import { PageHeader } from '../shared/page-header.js';
import { SimpleForm } from '../shared/simple-form.js';
import { Brand } from './brand.js';

const SETUP_HELP =
  'This account will run the server. If you have already registered as a player, give that name and password.';
const SIGN_IN_HELP = 'If there is no admin yet, follow the link that the server printed when it started.';

export function SignInPage({ account }: { account: Account | null }): ReactNode {
  const { pathname, hash } = useLocation();
  const key = pathname.endsWith('/setup') && hash;
  return (
    <Center component="main" mih="100dvh" p="md">
      <Stack w={420} maw="100%" align="center">
        <Brand />
        <Paper withBorder shadow="sm" p="xl" w="100%">
          <PageHeader title={key ? 'Make the first admin' : 'Sign in'} description={key ? SETUP_HELP : SIGN_IN_HELP} />
          {key ? <Setup setupKey={key} /> : <SignIn account={account} />}
        </Paper>
      </Stack>
    </Center>
  );
}

export function SignIn({ account }: { account?: Account | null }): ReactNode {
  return (
    <SimpleForm submit="Sign in" send={({ name = '', password = '' }) => api.signIn(name, password)}>
      {account && !account.admin && (
        <Alert color="yellow">You are signed in as {account.name}, who is not an admin.</Alert>
      )}
      <NameInput autoComplete="username" />
      <OldPasswordInput />
    </SimpleForm>
  );
}

function Setup({ setupKey }: { setupKey: string }): ReactNode {
  const navigate = useNavigate();
  const leave = (): Promise<void> => navigate({ to: '/', replace: true });
  return (
    <SimpleForm
      submit="Make admin"
      send={(typed) => api.request('POST', '/first-admin', { ...typed, key: setupKey })}
      onDone={leave}
      other={{ label: 'Sign in instead', run: leave }}
    >
      <NameInput autoComplete="username" />
      <NewPasswordInput />
    </SimpleForm>
  );
}
