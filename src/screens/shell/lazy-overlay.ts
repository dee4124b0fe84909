import { lazy, useEffect, type ComponentType } from 'react';
import { describeFailure } from '#i18n/describe-failure.ts';
import { toastError } from '#ui/toasts.ts';

interface OverlayProps {
  onClose: () => void;
}

function Unavailable({ onClose }: OverlayProps): null {
  useEffect(() => {
    toastError(describeFailure({ code: 'NetworkError' }));
    onClose();
  }, [onClose]);
  return null;
}

const Nothing = (): null => null;

/** For what nobody asked for and nobody needs: if it cannot be loaded, the screen does without. */
export function lazyExtra<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(() => load().catch(() => ({ default: Nothing })));
}

/** If it cannot be loaded it says so and closes, leaving the screen under it, and any unsaved work, as they were. */
export function lazyOverlay<Props extends OverlayProps>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(() => load().catch(() => ({ default: Unavailable })));
}
