import { Suspense, type ReactNode } from 'react';
import { Route, Router, Switch } from 'wouter';
import { PORTAL_ROUTES } from './pages.ts';
import { Loading } from './parts.tsx';

export function Portal(): ReactNode {
  return (
    <Router base="/p">
      <main>
        <Suspense fallback={<Loading />}>
          <Switch>
            {PORTAL_ROUTES.map(({ path, Page }) => (
              <Route key={path} path={path}>
                <Page />
              </Route>
            ))}
          </Switch>
        </Suspense>
      </main>
    </Router>
  );
}
