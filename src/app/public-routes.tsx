import { lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { areas } from './areas.ts';

const routes = areas
  .flatMap(({ publicRoutes = [] }) => publicRoutes)
  .map(({ path, load }) => ({ path, Screen: lazy(load) }));

/** Decided once, as the page loads: a public page starts no session. */
export const isPublicPage = routes.some(({ path }) =>
  new RegExp(`^${BASE_PATH}${path.replace(/:\w+/g, '[^/]+')}/?$`, 'i').test(location.pathname),
);

export function PublicRoutes(): ReactNode {
  return (
    <Switch>
      {routes.map(({ path, Screen }) => (
        <Route key={path} path={path}>
          <Screen />
        </Route>
      ))}
    </Switch>
  );
}
