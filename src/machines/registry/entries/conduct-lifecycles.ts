import { participationLifecycle } from '../../lifecycles/participation.ts';
import { visitStatusLifecycle } from '../../lifecycles/visit-status.ts';
import { register } from '../entry.ts';

export const visitStatus = register(visitStatusLifecycle, {
  kind: 'lifecycle',
  starts: { 'a visit without a date': undefined },
});

export const participation = register(participationLifecycle, {
  kind: 'lifecycle',
  starts: { 'someone just enrolled': undefined },
});
