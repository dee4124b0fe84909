import { Badge, Button, Text, type ButtonProps } from '@mantine/core';
import { IconCertificate } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CourseState } from '#domain/learning/course.ts';
import { useToday } from '../shared/use-today.ts';
import { useCertificate } from './use-learning.ts';

const COLOURS = { ready: 'gray', inProgress: 'blue', finished: 'teal' };

export function StatusBadge({ status }: { status: CourseState }): ReactNode {
  const { t } = useTranslation('learning');
  return (
    <Badge variant="light" color={COLOURS[status]} miw="max-content">
      {t(`statuses.${status}`)}
    </Badge>
  );
}

export function DueDate({ dueDate, status }: { dueDate: string | null; status: CourseState }): ReactNode {
  const { t } = useTranslation('learning');
  const today = useToday();
  if (!dueDate || status === 'finished' || dueDate >= today) return dueDate;
  return (
    <Text span inherit fw={600} c="var(--mantine-color-error)">
      {t('overdueSince', { date: dueDate })}
    </Text>
  );
}

export function CertificateButton({
  assignmentId,
  of,
  ...props
}: { assignmentId: string; of: string } & ButtonProps): ReactNode {
  const { t } = useTranslation('learning');
  return (
    <Button
      variant="default"
      size="compact-xs"
      aria-label={t('certificateOf', { name: of })}
      leftSection={<IconCertificate size={14} aria-hidden />}
      {...props}
      {...useCertificate(assignmentId)}
    >
      {t('columns.certificate')}
    </Button>
  );
}
