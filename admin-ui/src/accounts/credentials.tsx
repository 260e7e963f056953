import { PasswordInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';

const REQUIRED = { required: true, withAsterisk: false };
const PASSWORD = { ...REQUIRED, label: 'Password', name: 'password' };

export function NameInput({ autoComplete }: { autoComplete: 'username' | 'off' }): ReactNode {
  return <TextInput {...REQUIRED} label="Name" name="name" autoComplete={autoComplete} autoFocus data-autofocus />;
}

export function OldPasswordInput(): ReactNode {
  return <PasswordInput {...PASSWORD} autoComplete="current-password" />;
}

export function NewPasswordInput(): ReactNode {
  return (
    <PasswordInput {...PASSWORD} autoComplete="new-password" description="At least 8 characters." data-autofocus />
  );
}
