import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense, use, useEffect, useMemo, useState } from 'react';
import { BrowserRouter, Navigate, Route, Routes, useLocation } from 'react-router';
import { NewerDatabase } from '../data/device-database';
import { forgetPersonalQueries, queryClient } from '../data/use-api';
import { useLocal } from '../data/use-local';
import { PatientMode, readHandover } from '../features/consent/public';
import { Loading } from '../ui/states';
import { clearToast, Toasts } from '../ui/toasts';
import { ScreenContext, TabletContext, type Workspace, WorkspaceContext } from './context';
import { ErrorBoundary } from './error-boundary';
import { Crash } from './error-page';
import { areaOf, destinationOf } from './guard';
import { ScreenHost } from './screen-host';
import { Shell } from './shell/shell';
import { site } from './site';
import { useIdleLock } from './use-idle-lock';
import { useLongAbsence } from './use-long-absence';

function Pages({ workspace, signedOut }: { workspace: Workspace | undefined; signedOut: boolean }) {
  const { pathname, search } = useLocation();
  const tablet = use(TabletContext);
  useEffect(() => {
    if (pathname) scrollTo(0, 0);
  }, [pathname]);
  const destination = destinationOf(site, workspace?.user, pathname, search);
  if ('redirect' in destination) {
    if (tablet && /^\/login(\?|$)/.test(destination.redirect))
      return <Navigate replace to={destination.redirect.replace('/login', '/unlock')} />;
    // The next person to sign in may have another role, and starts at their own home.
    const forget = signedOut && destination.redirect.startsWith('/login?');
    return <Navigate replace to={forget ? '/login' : destination.redirect} />;
  }
  const page = (
    <Routes>
      <Route path={destination.pattern} element={<ScreenHost screen={destination.show} />} />
    </Routes>
  );
  if (!destination.area) return page;
  return (
    <ScreenContext value={destination.show}>
      <Shell key={workspace?.user.id}>{page}</Shell>
    </ScreenContext>
  );
}

function SessionRoot() {
  const stored = useLocal(
    async (tables) => ({
      session: await tables.get('session'),
      tablet: await tables.get('tablet'),
      handover: await readHandover(tables),
    }),
    [],
  );
  const session = stored?.session;
  const [hadSession, setHadSession] = useState(false);
  if (session && !hadSession) setHadSession(true);
  const absent = useLongAbsence(session?.confirmedAt);
  const idle = useIdleLock(session && stored.tablet?.idleMinutes);
  const locked = absent || idle;
  const workspace = useMemo(() => {
    const area = session && !session.ended && !locked ? areaOf(site.areas, session.user) : undefined;
    return (
      session &&
      area && { user: session.user, area, clinic: session.user.clinics.find(({ id }) => id === session.clinicId) }
    );
  }, [session, locked]);

  // Every tab watches the stored session, so every tab forgets the last user.
  const userId = workspace?.user.id;
  useEffect(() => {
    if (!userId) return undefined;
    return () => {
      forgetPersonalQueries();
      clearToast();
    };
  }, [userId]);

  if (!stored) return <Loading />;
  return (
    <WorkspaceContext value={workspace}>
      <TabletContext value={stored.tablet}>
        {workspace?.clinic && stored.handover ? (
          <Suspense fallback={<Loading />}>
            <PatientMode key={stored.handover.operationId} handover={stored.handover} />
          </Suspense>
        ) : (
          <Pages workspace={workspace} signedOut={hadSession && !session} />
        )}
      </TabletContext>
      <Toasts />
    </WorkspaceContext>
  );
}

function adviceFor(error: unknown): string {
  const { message } = new NewerDatabase();
  if (error instanceof Error && error.message.includes(message)) return message;
  return 'Work saved on this device is safe. If reloading does not help, check that the browser lets this site store data.';
}

export const App = () => (
  <QueryClientProvider client={queryClient}>
    <BrowserRouter>
      <ErrorBoundary fallback={(error) => <Crash advice={adviceFor(error)} />}>
        <SessionRoot />
      </ErrorBoundary>
    </BrowserRouter>
  </QueryClientProvider>
);
