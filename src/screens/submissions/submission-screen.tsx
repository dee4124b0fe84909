import { Anchor, Skeleton, Text } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'wouter';
import { MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { mayOnSubmission } from '#domain/submissions/rights.ts';
import type { OpenSubmission } from '#domain/submissions/submission.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { CasebookLink } from '../exports/casebook-link.tsx';
import { LockedProfile } from '../participants/unlock/locked-profile.tsx';
import { cardLink } from '../boards/card-link.ts';
import { useAccount } from '../session/use-account.ts';
import { worklistAddress } from '#domain/submissions/addresses.ts';
import { AssignmentList } from './assignment-list.tsx';
import { FormEntry } from './form-entry.tsx';
import { formTitle, personOf, StateBadges } from './labels.tsx';
import { Part } from './submission-record.tsx';
import { useAssignments } from './use-assignments.ts';
import { useSubmission } from './use-submission.ts';

const LOADING = <Skeleton h={360} maw={860} />;

function OtherForms({ submission }: { submission: OpenSubmission }): ReactNode {
  const { t } = useTranslation('submissions');
  const { data = [] } = useAssignments(submission);
  if (data.length < 2) return null;
  return (
    <div data-not-printed>
      <Part title={t('formsOf', { person: personOf(submission) })}>
        <AssignmentList assignments={data} currentId={submission.submissionId} />
      </Part>
    </div>
  );
}

function Opened({ submission }: { submission: OpenSubmission }): ReactNode {
  const { t } = useTranslation(['submissions', 'exports']);
  const { may, grants } = useAccount();
  const { subjectId, studyName, siteName, formVersion, dueOn } = submission;
  const mayFill = !submission.isFrozen && mayOnSubmission(grants, 'fill', submission);
  const facts = [
    subjectId,
    studyName,
    siteName,
    t('version', { version: formVersion }),
    dueOn && t('due', { date: dueOn }),
  ];
  // A form of the study's conduct is on an enrolled person's card, unless that enrolment was corrected.
  const cardHref = cardLink(grants, submission, submission.purpose === 'conduct' && !may(MAY_VIEW_BOARD, submission));
  return (
    <Page
      lead={<UpLink href={worklistAddress(submission)}>{t('title')}</UpLink>}
      title={formTitle(submission)}
      context={<StateBadges assignment={submission} />}
      actions={<CasebookLink participantId={submission.participantId} studyId={submission.studyId} />}
    >
      <Text c="dimmed" mt={-10}>
        {cardHref ? (
          <Anchor
            renderRoot={(props: object) => <Link {...props} href={cardHref} state={{ tab: 'forms' }} />}
            inherit
            fw={600}
            underline="always"
          >
            {personOf(submission)}
          </Anchor>
        ) : (
          <b>{personOf(submission)}</b>
        )}
        {facts.filter(Boolean).map((fact) => ` · ${fact}`)}
      </Text>
      <Suspense fallback={LOADING}>
        <FormEntry fillable={{ ...submission, submission, mayFill, isPrescreening: false }}>
          <OtherForms submission={submission} />
        </FormEntry>
      </Suspense>
    </Page>
  );
}

export default function SubmissionScreen(): ReactNode {
  const { t } = useTranslation('submissions');
  const { submissionId = '' } = useParams();
  const { data, error, refetch } = useSubmission(submissionId);
  const failure = error && failureOf(error);
  const lockedId = failure?.code === 'ProfileLocked' ? failure.participantId : undefined;
  // A failed second reading must not take away what is being typed, but withdrawn access does.
  if (data && failure?.status !== 403 && !lockedId) return <Opened key={submissionId} submission={data} />;
  return (
    <Page lead={<UpLink href="/data-entry">{t('title')}</UpLink>} title={t('form')}>
      {typeof lockedId === 'string' ? (
        <LockedProfile participantId={lockedId} />
      ) : error ? (
        <LoadFailed error={error} onRetry={refetch} />
      ) : (
        LOADING
      )}
    </Page>
  );
}
