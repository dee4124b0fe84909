import { Skeleton, Stack } from '@mantine/core';
import { lazy, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation, useSearchParams } from 'wouter';
import { anyMember, inOrganisation } from '#domain/access/permissions.ts';
import { ownPage } from '#domain/session/own-page.ts';
import type { Area, MenuEntry, ScreenRoute } from '../area.ts';
import { useAccount } from '../session/use-account.ts';
import { useDeployment } from '../session/use-deployment.ts';
import { sendToSession } from '../session/use-session.ts';
import { CrashBoundary } from './crash-boundary.tsx';
import { NotAuthorised, NotFound, NothingToOpen } from './notices.tsx';

const VERSION_ROUTE: ScreenRoute = {
  path: '/version',
  permission: anyMember,
  load: () => import('./version-screen.tsx'),
};

const screens = new Map<ScreenRoute['load'], ComponentType>();

function screenFor({ load }: ScreenRoute): ReactNode {
  const Screen = screens.get(load) ?? lazy(load);
  screens.set(load, Screen);
  return <Screen />;
}

function SignInLanding(): ReactNode {
  const [parameters] = useSearchParams();
  return <Redirect replace to={ownPage(parameters.get('redirectUrl'), location.origin) ?? '/'} />;
}

function SignOut(): ReactNode {
  useEffect(() => sendToSession({ type: 'signOut' }), []);
  return null;
}

const loading = (
  <Stack p="lg" aria-busy>
    <Skeleton h={36} w={220} />
    <Skeleton h={320} />
  </Stack>
);

interface ScreenRoutesProps {
  areas: readonly Area[];
  /** The first screen that the person may open, and the first in the admin area. */
  home: MenuEntry | undefined;
  adminHome: MenuEntry | undefined;
}

export function ScreenRoutes({ areas, home, adminHome }: ScreenRoutesProps): ReactNode {
  const { may } = useAccount();
  const { supportUrl } = useDeployment();
  const [path] = useLocation();
  return (
    <CrashBoundary resetKey={path} supportUrl={supportUrl} showsStack={may(inOrganisation('DEV:CONTRIBUTE'))}>
      <Suspense fallback={loading}>
        <Switch>
          <Route path="/">{home ? <Redirect replace to={home.paths[0]} /> : <NothingToOpen />}</Route>
          <Route path="/admin">{adminHome ? <Redirect replace to={adminHome.paths[0]} /> : <NotAuthorised />}</Route>
          <Route path="/login" component={SignInLanding} />
          <Route path="/login/success" component={SignInLanding} />
          <Route path="/logout" component={SignOut} />
          <Route path="/logout/success" component={SignOut} />
          {[VERSION_ROUTE, ...areas.flatMap(({ routes }) => routes)].map((route) => (
            <Route key={route.path} path={route.path}>
              {may(route.permission) ? screenFor(route) : <NotAuthorised />}
            </Route>
          ))}
          <Route component={NotFound} />
        </Switch>
      </Suspense>
    </CrashBoundary>
  );
}
