import { Modal, type ModalProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFocusReturn } from './use-focus-return.ts';
import { useIsCovered } from './use-is-covered.ts';

/** A modal that is mounted while it is open, and leaves Escape and the focus to any dialog above it. */
export function StackedModal(props: Omit<ModalProps, 'opened'>): ReactNode {
  const hasKeyboard = !useIsCovered();
  useFocusReturn();
  return <Modal opened closeOnEscape={hasKeyboard} {...props} />;
}
