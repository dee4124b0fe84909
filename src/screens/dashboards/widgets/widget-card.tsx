import { ActionIcon, Group, Skeleton, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPencil } from '@tabler/icons-react';
import { Suspense, useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { WidgetType } from '#domain/dashboards/layout.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { WIDGET_ICONS } from '../widget-icons.ts';
import classes from './widgets.module.css';

interface WidgetCardProps {
  type: WidgetType;
  /** Beside the title. */
  link?: ReactNode;
  /** The dialog that the pencil opens. */
  settings?: false | ((onClose: () => void) => ReactNode);
  children: ReactNode;
}

export function WidgetCard({ type, link, settings, children }: WidgetCardProps): ReactNode {
  const { t } = useTranslation('dashboards');
  const titleId = useId();
  const [isEditing, { open, close }] = useDisclosure();
  const Picture = WIDGET_ICONS[type];
  const name = t(`widgets.${type}`);
  return (
    <section aria-labelledby={titleId} className={classes.card}>
      <Group gap={8} mb="xs" mih={28}>
        <Picture size={18} color="var(--mantine-color-dimmed)" aria-hidden />
        <Title order={2} id={titleId} fz="md" mr="auto">
          {name}
        </Title>
        {link}
        {settings && (
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('edit', { name })}
            title={t('edit', { name })}
            onClick={open}
            data-not-printed
          >
            <IconPencil size={16} aria-hidden />
          </ActionIcon>
        )}
      </Group>
      {children}
      <Suspense>{isEditing && settings && settings(close)}</Suspense>
    </section>
  );
}

/** In place of a widget's content, until that has loaded. */
export function Awaited({ query }: { query: { error: unknown; refetch: () => unknown } }): ReactNode {
  return query.error ? <LoadFailed error={query.error} onRetry={query.refetch} /> : <Skeleton h={150} />;
}

export function Nothing({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="sm" c="dimmed" ta="center" py="xl">
      {children}
    </Text>
  );
}

/** A picture of a number that is written beside it. */
export function Bar({ share }: { share: number }): ReactNode {
  return (
    <div className={classes.bar} aria-hidden>
      <div style={{ width: `${Math.min(share, 1) * 100}%` }} />
    </div>
  );
}
