import { Suspense, type ReactNode } from 'react';
import { Redirect, Route, Router, Switch, useLocation } from 'wouter';
import { EntryPage, NoLinkPage } from './entry/entry-page.tsx';
import { Frame } from './frame.tsx';
import { CallHost } from './meeting/call-host.tsx';
import { PageBoundary } from './page-boundary.tsx';
import { PORTAL_ROUTES } from './pages.ts';
import { Loaded, Loading } from './parts.tsx';
import { useAccess } from './use-access.ts';
import { MeContext, useMeQuery } from './use-me.ts';

export function Pages(): ReactNode {
  const query = useMeQuery();
  const [address] = useLocation();
  return (
    <Frame me={query.data}>
      <Loaded query={query}>
        {(me) => (
          <MeContext value={me}>
            <CallHost />
            <PageBoundary key={address}>
              <Suspense fallback={<Loading />}>
                <Switch>
                  {PORTAL_ROUTES.map(({ path, Page }) => (
                    <Route key={path} path={path}>
                      <Page />
                    </Route>
                  ))}
                  <Redirect to="/" replace />
                </Switch>
              </Suspense>
            </PageBoundary>
          </MeContext>
        )}
      </Loaded>
    </Frame>
  );
}

export function Portal(): ReactNode {
  const { isInside, link, hasEnded, onEntered } = useAccess();
  if (isInside)
    return (
      <Router base="/p">
        <Pages />
      </Router>
    );
  return (
    <Frame>
      {link ? (
        <EntryPage key={link} link={link} hasEnded={hasEnded} onEntered={onEntered} />
      ) : (
        <NoLinkPage hasEnded={hasEnded} />
      )}
    </Frame>
  );
}
