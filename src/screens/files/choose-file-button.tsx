import { Button, FileButton, type ButtonProps } from '@mantine/core';
import { useRef, type ReactNode } from 'react';

interface ChooseFileButtonProps extends ButtonProps {
  accept?: string;
  onChoose: (file: File) => void;
}

/** The same file can be chosen twice running, as it is after being mended. */
export function ChooseFileButton({ accept, onChoose, ...button }: ChooseFileButtonProps): ReactNode {
  const reset = useRef<() => void>(null);
  const take = (file: File | null): void => {
    if (file) onChoose(file);
    reset.current?.();
  };
  return (
    <FileButton accept={accept} onChange={take} resetRef={reset}>
      {(props) => <Button variant="default" {...button} {...props} />}
    </FileButton>
  );
}
