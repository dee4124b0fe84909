import { Alert, Anchor, Button, Divider, Drawer, Group, Skeleton, Stack } from '@mantine/core';
import { IconChevronDown, IconPhone } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { inOrganisation, type StudySite } from '#domain/access/permissions.ts';
import type { Board, Card, CardDetails } from '#domain/boards/card.ts';
import { MAY_CHANGE_CARDS, MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import type { BoardKind } from '#domain/boards/options.ts';
import { MAY_CONDUCT } from '#domain/visits/rights.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { ContactHistory } from '../contacts/contact-history.tsx';
import { DoNotContactButton } from '../contacts/do-not-contact-button.tsx';
import { useProfileLink } from '../participants/profile/use-open-profile.ts';
import { LockedProfile } from '../participants/unlock/locked-profile.tsx';
import { useIsCovered } from '../shared/use-is-covered.ts';
import { DiscardDialog } from '../shared/discard-dialog.tsx';
import { useAccount } from '../session/use-account.ts';
import { useLeaveGuard } from '../shared/use-leave-guard.ts';
import { CandidateFacts } from './candidate-facts.tsx';
import { CandidateTabs } from './candidate-tabs.tsx';
import { CardEditor, type ReasonDraft } from './card-editor.tsx';
import { ConductStatusSelect } from './conduct-status-select.tsx';
import { FavouriteButton } from './favourite-button.tsx';
import { nameOn, shownStatus, stageLabel, statusLabel } from './labels.ts';
import { MoveMenu } from './move-menu.tsx';
import { OptionBadge } from './option-badge.tsx';
import { useCardDetails } from './use-card-details.ts';
import type { CardMover } from './use-moves-under-way.ts';

const MAY_SEE_RECORDS = inOrganisation('PARTICIPANTS:VIEW');
const MAY_EDIT_RECORDS = inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');

function Candidate({
  card,
  board,
  mover,
  onContact,
  ...draft
}: { card: CardDetails } & Pick<CandidatePanelProps, 'board' | 'mover' | 'onContact'> & ReasonDraft): ReactNode {
  const { t } = useTranslation('boards');
  const { t: contacts } = useTranslation('contacts');
  const { may } = useAccount();
  const isEditable = !card.isFrozen && may(card.conduct ? MAY_CONDUCT : MAY_CHANGE_CARDS, card);
  const status = shownStatus(card);
  const maySeeContacts = !card.redacted && (may(MAY_SEE_RECORDS) || may(MAY_VIEW_BOARD, card));
  const profileLink = useProfileLink();
  const editPath = `/participants/edit/${card.participantId}`;
  return (
    <Stack>
      <Group gap={6}>
        <OptionBadge option={card.stage}>{stageLabel(card.stage, t)}</OptionBadge>
        {(!status.kind || status.kind !== card.stage.kind) && (
          <OptionBadge option={status}>{statusLabel(status, t)}</OptionBadge>
        )}
        <FavouriteButton card={card} />
      </Group>
      <Group gap="xs">
        {isEditable && (
          <MoveMenu card={card} mover={mover}>
            <Button size="xs" rightSection={<IconChevronDown size={14} aria-hidden />}>
              {t('move.to')}
            </Button>
          </MoveMenu>
        )}
        {mover.choicesFor(card).corrections.map((event) => (
          <Button key={event} size="xs" variant="default" onClick={() => mover.correct(card, event)}>
            {t(`move.${event}.action`)}
          </Button>
        ))}
        {onContact && !card.redacted && (
          <Button
            size="xs"
            variant="default"
            leftSection={<IconPhone size={14} aria-hidden />}
            onClick={() => onContact(card)}
          >
            {contacts('log')}
          </Button>
        )}
        {may(MAY_SEE_RECORDS) && (
          <Button size="xs" variant="default" component={Link} {...profileLink(card.participantId)}>
            {t('details.open')}
          </Button>
        )}
        {may(MAY_EDIT_RECORDS) && (
          <Button size="xs" variant="default" component={Link} href={editPath}>
            {t('details.edit')}
          </Button>
        )}
        {!(card.redacted && card.doNotContact) && <DoNotContactButton person={card} size="xs" />}
      </Group>
      {card.redacted && <LockedProfile participantId={card.participantId} />}
      {card.doNotContact && (
        <Alert role="note" color="red">
          {describeFailure({ code: 'DoNotContact' })}
        </Alert>
      )}
      {card.deceased && (
        <Alert role="note" color="gray">
          {t(card.state === 'enrolled' ? 'details.deceasedOnStudy' : 'details.deceased')}
        </Alert>
      )}
      {card.incomplete && (
        <Alert role="note" color="yellow">
          {t('details.incomplete')}{' '}
          {may(MAY_EDIT_RECORDS) && (
            <Anchor component={Link} href={editPath} inherit c="inherit" underline="always">
              {t('details.complete')}
            </Anchor>
          )}
        </Alert>
      )}
      <CandidateTabs
        card={card}
        isArchived={board.archived}
        withActivity={may(MAY_SEE_RECORDS) || card.conduct !== undefined}
      >
        <Stack>
          <CandidateFacts card={card} withEditable={!isEditable || card.conduct !== undefined} />
          {isEditable && (
            <>
              <Divider />
              {card.conduct ? (
                <ConductStatusSelect card={card} board={board} />
              ) : (
                <CardEditor card={card} board={board} {...draft} />
              )}
            </>
          )}
          {maySeeContacts && <ContactHistory participantId={card.participantId} titleOrder={3} />}
        </Stack>
      </CandidateTabs>
    </Stack>
  );
}

interface CandidatePanelProps {
  kind: BoardKind;
  place: StudySite;
  cardId: string;
  board: Board;
  mover: CardMover;
  /** Given if the person may log contacts on this board. */
  onContact?: (card: Card) => void;
  onClose: () => void;
}

export default function CandidatePanel({
  kind,
  place,
  cardId,
  board,
  mover,
  onContact,
  onClose,
}: CandidatePanelProps): ReactNode {
  const { t } = useTranslation('boards');
  useTranslation(['contacts', 'access']);
  const { data: card, error, refetch } = useCardDetails(place, cardId, kind);
  const [typedReason, setTypedReason] = useState<string>();
  const hasUnsavedReason = typedReason !== undefined && typedReason.trim() !== (card?.screeningFailureReason ?? '');
  const leaving = useLeaveGuard(hasUnsavedReason, onClose);
  const hasKeyboard = !useIsCovered();
  return (
    <Drawer
      opened
      position="right"
      size={620}
      title={card ? nameOn(card) : t('details.title')}
      styles={{ title: { fontSize: '1.125rem', fontWeight: 650, overflowWrap: 'anywhere' } }}
      overlayProps={{ backgroundOpacity: 0.15 }}
      closeOnEscape={hasKeyboard}
      trapFocus={hasKeyboard}
      onClose={leaving.leave}
    >
      {card && (
        <Candidate
          card={card}
          board={board}
          mover={mover}
          onContact={onContact}
          typedReason={typedReason}
          setTypedReason={setTypedReason}
        />
      )}
      {!card && (error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={360} />)}
      <Suspense>
        <DiscardDialog {...leaving.dialog} />
      </Suspense>
    </Drawer>
  );
}
