import { notifications } from '@mantine/notifications';
import i18next from 'i18next';
import type { MailedUser } from '#contract/users.ts';
import { toastSuccess } from '#ui/toasts.ts';

/** A message that was not sent needs someone to act, so its notice stays until it is closed. */
export function announceUnsent(message: string): void {
  notifications.show({
    id: message,
    message,
    color: 'orange',
    autoClose: false,
    position: 'top-center',
    role: 'alert',
  });
}

export function announceMail({ email, delivery }: MailedUser, kind: 'invitation' | 'link'): void {
  if (!delivery) return;
  const message = i18next.t(`mail.${kind}.${delivery}`, { ns: 'users', email });
  if (delivery === 'queued') toastSuccess(message);
  else announceUnsent(message);
}
