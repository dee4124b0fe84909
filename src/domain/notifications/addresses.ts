export const notificationsAddress = (studyId?: string, tab = 'all'): string =>
  `${studyId ? `/study/${studyId}` : ''}/notifications${tab === 'all' ? '' : `/${tab}`}`;
