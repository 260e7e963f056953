import { Button, Center, Paper, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api.js';
import { refreshAll } from '../queries.js';
import { FailureAlert } from '../shared/failure-alert.js';
import { PageHeader } from '../shared/page-header.js';

export function SignIn(): ReactNode {
  const enter = useMutation({
    mutationFn: (form: FormData) => api.signIn(form.get('name') as string, form.get('password') as string),
    onSuccess: refreshAll,
  });
  return (
    <Center component="main" mih="100vh">
      <Paper withBorder p="xl" w={400}>
        <PageHeader title="Sign in" />
        <form action={enter.mutate}>
          <Stack>
            <TextInput label="Name" name="name" />
            <PasswordInput label="Password" name="password" />
            <FailureAlert error={enter.error} />
            <Button type="submit">Sign in</Button>
          </Stack>
        </form>
      </Paper>
    </Center>
  );
}
