import { Badge, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Statement } from '#domain/organisation/consent-statement.ts';
import { mayEditOrganisation, mayOwnOrganisation } from '#domain/organisation/rights.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { useAccount } from '../../session/use-account.ts';
import { Entry } from '../entry.tsx';

const COLOURS = { draft: 'yellow', inForce: 'teal', replaced: 'gray' };

interface StatementEntryProps {
  statement: Statement;
  onEdit: () => void;
  onPutInForce: () => void;
  onDelete: () => void;
}

export function StatementEntry({ statement, onEdit, onPutInForce, onDelete }: StatementEntryProps): ReactNode {
  const { t } = useTranslation('organisation');
  const { may, timeZone } = useAccount();
  const { status, statementVersion, inForceFrom, inForceUntil, putInForceBy } = statement;
  const [from, until] = [inForceFrom, inForceUntil].map(
    (instant) => instant && dateTimeIn(timeZone, new Date(instant)),
  );
  const period = t(until ? 'statements.between' : 'statements.since', { from, until });
  const author = putInForceBy ? t('statements.by', { name: putInForceBy }) : t('statements.supplied');
  const actions = (
    <>
      <Button variant="default" size="xs" onClick={onEdit}>
        {t('edit')}
      </Button>
      {may(mayOwnOrganisation) && (
        <Button variant="default" size="xs" onClick={onDelete}>
          {t('delete')}
        </Button>
      )}
      <Button variant="outline" size="xs" onClick={onPutInForce}>
        {t('statements.putInForce')}
      </Button>
    </>
  );
  return (
    <Entry
      title={t('statements.version', { name: statementVersion })}
      badge={<Badge color={COLOURS[status]}>{t(`statements.statuses.${status}`)}</Badge>}
      note={from && `${period} · ${author}`}
      actions={!from && may(mayEditOrganisation) && actions}
    >
      <span lang={statement.language.slice(0, 2)}>{statement.text}</span>
    </Entry>
  );
}
