import { CORRECTION_REASONS } from './enrolment.ts';
import type { BoardOption, OptionList } from './options.ts';

type Colours = Pick<BoardOption, 'textColor' | 'backgroundColor'>;
type DefaultOption = Colours & { list: OptionList; kind: string; title: string; position: number };

const GREY = { textColor: '#374151', backgroundColor: '#e5e7eb' };
const BLUE = { textColor: '#1e40af', backgroundColor: '#dbeafe' };
const VIOLET = { textColor: '#5b21b6', backgroundColor: '#ede9fe' };
const AMBER = { textColor: '#854d0e', backgroundColor: '#fef3c7' };
const GREEN = { textColor: '#166534', backgroundColor: '#dcfce7' };
const TEAL = { textColor: '#115e59', backgroundColor: '#ccfbf1' };
const RED = { textColor: '#991b1b', backgroundColor: '#fee2e2' };

const listOf = (list: OptionList, entries: [kind: string, title: string, colours?: Colours][]): DefaultOption[] =>
  entries.map(([kind, title, colours = GREY], position) => ({ list, kind, title, position, ...colours }));

/** What a new study's board starts with. A new card takes the first status. */
export const DEFAULT_BOARD_OPTIONS: readonly DefaultOption[] = [
  ...listOf('column', [
    ['lead', 'Lead'],
    ['contacted', 'Contacted', BLUE],
    ['prescreening', 'Pre-screening', VIOLET],
    ['screening', 'Screening', AMBER],
    ['enrolled', 'Enrolled', GREEN],
    ['notEnrolled', 'Not enrolled', RED],
  ]),
  ...listOf('status', [
    ['potentiallyEligible', 'Potentially eligible', BLUE],
    ['approachable', 'Approachable', TEAL],
    ['potentiallyIneligible', 'Potentially ineligible', AMBER],
    ['screeningFailure', 'Screening failure', RED],
    ['enrolled', 'Enrolled', GREEN],
    ['notEnrolled', 'Not enrolled'],
  ]),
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
