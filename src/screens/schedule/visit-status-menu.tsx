import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconPencil } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Encounter } from '#domain/visits/encounter.ts';
import { colourOfState, visitName } from './labels.ts';
import { CorrectionDialog, OutcomeDialog } from './status-dialogs.tsx';
import { OUTCOMES, useVisitActs, type Outcome } from './use-visit-dialogs.ts';

/** A visit's status, which opens the changes that it allows. A final one is disabled, with its correction beside it. */
export function VisitStatusMenu({ encounter }: { encounter: Encounter }): ReactNode {
  const { t } = useTranslation('schedule');
  const { outcomes, mayCorrect } = useVisitActs()(encounter);
  const [asked, ask] = useState<Outcome | 'correct'>();
  const close = (): void => ask(undefined);
  const status = t(`status.${encounter.state}`);
  const name = visitName(encounter, t);
  const colour = colourOfState(encounter);
  return (
    <Button.Group>
      <Menu position="bottom-end" zIndex={240}>
        <Menu.Target>
          <Button
            size="compact-xs"
            variant="light"
            color={colour}
            // A final status is still there to be read.
            bg={`var(--mantine-color-${colour}-light)`}
            c={`var(--mantine-color-${colour}-light-color)`}
            disabled={outcomes.length === 0}
            aria-label={t('statusOf', { name, status })}
            rightSection={outcomes.length > 0 && <IconChevronDown size={12} aria-hidden />}
          >
            {status}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {outcomes.map((outcome) => (
            <Menu.Item key={outcome} onClick={() => ask(outcome)}>
              {t(`status.${OUTCOMES[outcome]}`)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {mayCorrect && (
        <Button
          size="compact-xs"
          variant="light"
          color={colour}
          title={t('correct.action')}
          aria-label={t('correct.title', { name })}
          onClick={() => ask('correct')}
        >
          <IconPencil size={13} aria-hidden />
        </Button>
      )}
      {asked === 'correct' && <CorrectionDialog encounter={encounter} onClose={close} />}
      {asked && asked !== 'correct' && <OutcomeDialog encounter={encounter} outcome={asked} onClose={close} />}
    </Button.Group>
  );
}
