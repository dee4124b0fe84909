import type { Stories } from '../expectations.test.ts';

const PENDING = ['a form with questions', 'submit → reviewPending'];
const APPROVED = [...PENDING, 'approve → qcApproved'];
const OFF = 'deactivate → deactivated';

export default {
  'QC approves, then the Medical Officer, and an edit starts a new draft': [
    ...APPROVED,
    'approveMedically → medicalApproved',
    'edit → draft',
    'edit → draft',
  ],
  'editing a QC approved version starts a new draft': [...APPROVED, 'edit → draft'],
  'an empty form cannot be submitted': ['an empty form', 'submit → draft'],
  'a reviewer sends it back': [...PENDING, 'sendBack → draft'],
  'an edit withdraws it from review': [...PENDING, 'edit → draft'],
  'a draft comes back as a draft': ['a form with questions', OFF, 'reactivate → draft'],
  'a pending form comes back unapproved': [...PENDING, OFF, 'reactivate → reviewPending'],
  'approvals outlast a deactivation': [
    ...APPROVED,
    OFF,
    'reactivate → qcApproved',
    'approveMedically → medicalApproved',
    OFF,
    'reactivate → medicalApproved',
  ],
} satisfies Stories;
