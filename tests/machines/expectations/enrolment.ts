import type { Stories } from '../expectations.test.ts';

const COMPLETE = 'a complete record';
const COLUMNS = { lead: 'returnToLead', contacted: 'contact', prescreening: 'prescreen', screening: 'screen' };

const stories: Stories = {
  'an incomplete record is screened, but not enrolled': [
    'an incomplete record',
    'screen → screening',
    'enrol → screening',
  ],
};

for (const [column, event] of Object.entries(COLUMNS)) {
  const arrive = column === 'lead' ? [] : [`${event} → ${column}`];
  const others = Object.entries(COLUMNS).filter(([other]) => other !== column);
  stories[`a card in ${column} moves to every other open column, and back`] = [
    COMPLETE,
    ...arrive,
    ...others.flatMap(([other, move]) => [`${move} → ${other}`, `${event} → ${column}`]),
  ];
  stories[`an enrolment from ${column} is corrected to screening`] = [
    COMPLETE,
    ...arrive,
    'enrol → enrolled',
    'correctEnrolment → screening',
  ];
  stories[`clearing Not enrolled returns the card to ${column}`] = [
    COMPLETE,
    ...arrive,
    'markNotEnrolled → notEnrolled',
    `clearNotEnrolled → ${column}`,
  ];
}

export default stories;
