import type { Area } from '../area.ts';

export const signUpArea: Area = {
  routes: [],
  publicRoutes: [
    { path: '/agreement/:customUrl', load: () => import('./agreement-screen.tsx') },
    { path: '/public/study/:studyId/volunteer', load: () => import('./volunteer-screen.tsx') },
  ],
  menu: [],
};
