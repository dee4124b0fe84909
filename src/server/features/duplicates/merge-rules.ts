const WITH_ITS_CARD: MergeRule = { does: 'follow', parents: { enrolments: 'parent.id = child.card_id' } };
const WITH_ITS_SUBMISSION: MergeRule = { does: 'follow', parents: { submissions: 'parent.id = child.submission_id' } };

/**
 * What a merge does with every column that refers to a participant. A test fails when one is missing.
 *
 * - `move`: the row goes to the kept record, and an undo takes it back unless it has changed since.
 * - `follow`: it moves too, but an undo sends it wherever its parent goes.
 * - `cards`: it moves, unless both records are in the study. See `cards.ts`.
 * - `stay`: it is a fact about that very record.
 */
export const MERGE_RULES: Record<string, MergeRule> = {
  'enrolments.participant_id': { does: 'cards' },
  'therapies.participant_id': { does: 'move' },
  'contact_agreements.participant_id': { does: 'move' },
  'attachments.participant_id': { does: 'move' },
  'contact_attempts.participant_id': WITH_ITS_CARD,
  'comments.participant_id': WITH_ITS_CARD,
  'submissions.participant_id': WITH_ITS_CARD,
  'meeting_events.participant_id': WITH_ITS_CARD,
  'visit_requests.participant_id': WITH_ITS_CARD,
  'participations.participant_id': WITH_ITS_CARD,
  'encounters.participant_id': WITH_ITS_CARD,
  'protocol_deviations.participant_id': WITH_ITS_CARD,
  'group_members.participant_id': WITH_ITS_CARD,
  'dct_invites.participant_id': WITH_ITS_CARD,
  'consents.participant_id': WITH_ITS_CARD,
  'participant_messages.participant_id': WITH_ITS_CARD,
  'diary_entries.participant_id': WITH_ITS_CARD,
  'form_answers.participant_id': WITH_ITS_SUBMISSION,
  'data_queries.participant_id': WITH_ITS_SUBMISSION,
  'data_query_messages.participant_id': WITH_ITS_SUBMISSION,
  'submission_signatures.participant_id': WITH_ITS_SUBMISSION,
  'files.participant_id': {
    does: 'follow',
    parents: {
      attachments: 'parent.id = child.attachment_id',
      submissions: 'parent.id = child.submission_id',
      comments: 'parent.file_id = child.id',
      contact_agreements: 'parent.file_id = child.id',
      consents: 'parent.file_id = child.id',
    },
  },
  // The trail cannot be changed: `recordsOf` reads both histories as one.
  'audit_events.participant_id': { does: 'stay' },
  'audit_events.seen_participant_ids': { does: 'stay' },
  // An unlock was signed for one record.
  'profile_unlocks.participant_id': { does: 'stay' },
  'distinct_people.participant_id': { does: 'stay' },
  'distinct_people.other_id': { does: 'stay' },
  'participant_merges.participant_id': { does: 'stay' },
  'participant_merges.merged_id': { does: 'stay' },
};

/** `parents` joins `child` to `parent`, by the parent's table, which must be listed before it. */
type MergeRule = { does: 'move' | 'cards' | 'stay' } | { does: 'follow'; parents: Record<string, string> };

export const MOVED_TABLES = Object.entries(MERGE_RULES)
  .filter(([, { does }]) => does !== 'stay')
  .map(([column, rule]) => ({
    table: column.replace('.participant_id', ''),
    parents: rule.does === 'follow' ? rule.parents : {},
    isCards: rule.does === 'cards',
  }));
