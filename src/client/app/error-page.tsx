import { use } from 'react';
import { Button, ButtonLink } from '../ui/button';
import { ScreenContext, WorkspaceContext } from './context';
import { PlainPage } from './plain-page';
import type { Screen } from './screen';

function errorScreen(name: string, title: string, advice: string): Screen {
  function ErrorPage() {
    const signedIn = use(WorkspaceContext) !== undefined;
    return (
      <PlainPage>
        <p className="text-muted">{advice}</p>
        <ButtonLink look="primary" to="/">
          {signedIn ? 'Go to your home page' : 'Sign in'}
        </ButtonLink>
      </PlainPage>
    );
  }
  return { name, title, offline: true, Component: ErrorPage };
}

const NO_PERMISSION = 'Your account does not have the permission for that page. Your manager can grant it.';

export const errorPages = {
  '/pages/error-403': errorScreen('error-403', 'That area is closed to you', 'It is for the platform’s super admins.'),
  '/pages/error-404': errorScreen(
    'error-404',
    'Page not found',
    'Check the address, or start again from your home page.',
  ),
  '/pages/error-419': errorScreen('error-419', 'That link has expired', 'Ask whoever sent it for a new one.'),
  '/pages/error-500': errorScreen(
    'error-500',
    'Something went wrong',
    'The fault is ours. Work saved on this device is safe.',
  ),
  '/pages/not-authorized': errorScreen('error-not-authorized', 'Not authorised', NO_PERMISSION),
  '/admin/permission-denied': errorScreen('error-permission-denied', 'Permission denied', NO_PERMISSION),
};

/** What is left when a screen throws, or its code cannot be fetched. */
export function Crash({ advice }: { advice: string }) {
  return (
    <ScreenContext value={errorPages['/pages/error-500']}>
      <PlainPage>
        <p className="text-muted">{advice}</p>
        <div className="flex gap-2">
          <Button look="primary" onClick={() => location.reload()}>
            Reload
          </Button>
          <Button onClick={() => location.assign('/')}>Home</Button>
        </div>
      </PlainPage>
    </ScreenContext>
  );
}
