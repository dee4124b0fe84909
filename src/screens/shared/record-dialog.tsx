import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EditRecord } from './use-edit-record.ts';
import { useFocusReturn } from './use-focus-return.ts';

interface RecordDialogProps<Values extends object> {
  edit: EditRecord<Values>;
  title: string;
  size?: number;
  /** The `EditForm`. */
  children: ReactNode;
}

/** Closing it in any way asks first if something was typed. */
export function RecordDialog<Values extends object>({
  edit,
  title,
  size = 560,
  children,
}: RecordDialogProps<Values>): ReactNode {
  const { state, leaving } = edit;
  useFocusReturn();
  return (
    <Modal
      opened
      title={title}
      size={size}
      onClose={() => state.hasTag('locked') || leaving.leave()}
      closeOnEscape={!leaving.dialog.opened}
      styles={{ body: { paddingBottom: 0 } }}
    >
      {children}
    </Modal>
  );
}
