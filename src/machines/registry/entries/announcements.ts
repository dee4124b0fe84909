import { announcementLifecycle } from '../../lifecycles/announcement.ts';
import { register } from '../entry.ts';

export const announcement = register(announcementLifecycle, {
  kind: 'lifecycle',
  starts: { 'a new announcement': undefined },
});
