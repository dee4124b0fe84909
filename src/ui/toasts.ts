import { notifications } from '@mantine/notifications';

const TOAST_MS = 5000;

export function toastSuccess(message: string): void {
  notifications.show({ message, color: 'teal', autoClose: TOAST_MS, role: 'status' });
}

export function toastError(message: string): void {
  notifications.show({ message, color: 'red', autoClose: TOAST_MS, role: 'alert' });
}
