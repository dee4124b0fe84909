import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';

const TOAST_MS = 5000;

export function toastSuccess(message: string): void {
  notifications.show({ message, color: 'teal', autoClose: TOAST_MS, role: 'status' });
}

/** A message that is already showing is not shown twice. */
export function toastError(message: ReactNode): void {
  notifications.show({
    ...(typeof message === 'string' && { id: message }),
    message,
    color: 'red',
    autoClose: TOAST_MS,
    role: 'alert',
  });
}
