import { CORRECTION_REASONS } from './enrolment.ts';
import type { BoardOption, OptionList } from './options.ts';
import { PALETTE, type Colour } from './palette.ts';

type Colours = Pick<BoardOption, 'textColor' | 'backgroundColor'>;
type DefaultOption = Colours & { list: OptionList; kind: string; title: string; position: number };

const listOf = (list: OptionList, entries: [kind: string, title: string, colour?: Colour][]): DefaultOption[] =>
  entries.map(([kind, title, colour = 'grey'], position) => ({ list, kind, title, position, ...PALETTE[colour] }));

const ENDED: [string, string, Colour][] = [
  ['completed', 'Completed', 'teal'],
  ['withdrawn', 'Withdrawn', 'red'],
  ['lostToFollowUp', 'Lost to follow-up', 'amber'],
];

/** What a new study's boards start with. A new card takes the first status. */
export const DEFAULT_BOARD_OPTIONS: readonly DefaultOption[] = [
  ...listOf('column', [
    ['lead', 'Lead'],
    ['contacted', 'Contacted', 'blue'],
    ['prescreening', 'Pre-screening', 'violet'],
    ['screening', 'Screening', 'amber'],
    ['enrolled', 'Enrolled', 'green'],
    ['notEnrolled', 'Not enrolled', 'red'],
  ]),
  ...listOf('status', [
    ['potentiallyEligible', 'Potentially eligible', 'blue'],
    ['approachable', 'Approachable', 'teal'],
    ['potentiallyIneligible', 'Potentially ineligible', 'amber'],
    ['screeningFailure', 'Screening failure', 'red'],
    ['enrolled', 'Enrolled', 'green'],
    ['notEnrolled', 'Not enrolled'],
  ]),
  ...listOf('conductColumn', [['onStudy', 'Enrolled', 'green'], ...ENDED]),
  ...listOf('conductStatus', [['active', 'Active', 'green'], ['onHold', 'On hold', 'violet'], ...ENDED]),
  ...listOf('source', [
    ['physician', 'Physician referral'],
    ['database', 'Participant database'],
    ['website', 'Website'],
    ['socialMedia', 'Social media'],
    ['advertisement', 'Advertisement'],
    ['wordOfMouth', 'Word of mouth'],
    ['other', 'Other'],
  ]),
  ...listOf('reason', [
    ['ineligible', 'Ineligible'],
    ['declined', 'Declined'],
    ['unreachable', 'Unreachable'],
    ['otherStudy', 'Joined another study'],
    ...Object.entries(CORRECTION_REASONS),
  ]),
];
