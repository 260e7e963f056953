import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';

const close = (): void => modals.closeAll();

/** The props of a `SimpleForm` that is in a dialog. */
export const IN_DIALOG = { onDone: close, other: { label: 'Cancel', run: close } };

export function openDialog(title: string, children: ReactNode): void {
  modals.open({ title, children });
}
