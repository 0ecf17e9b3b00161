import { KeyRound } from 'lucide-react';
import { use } from 'react';
import { routeOf, ScreenContext, TabletContext, useWorkspace } from '../../app/context';
import { memberOf } from '../../data/tablet-state';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';

/** For someone who signed in to a shared tablet with a password, and could not get back in if it locked offline. */
export default function PinReminder() {
  const tablet = use(TabletContext);
  const screen = use(ScreenContext);
  const { user, area, clinic } = useWorkspace();
  const route = routeOf(area, 'my-pin');
  if (!tablet || !route || clinic?.id !== tablet.clinicId) return null;
  if (screen?.name === 'my-pin' || memberOf(tablet, user.id)?.sealed) return null;
  const hasPin = tablet.people.some(({ id, lockedOut }) => id === user.id && !lockedOut);
  return (
    <Notice
      icon={KeyRound}
      title="Your PIN does not work here offline yet"
      actions={!hasPin && <ButtonLink to={route.path}>Set my PIN</ButtonLink>}
    >
      This tablet locks when it is left idle. {hasPin ? 'Lock it and unlock it with your PIN once' : 'Set a PIN'} while
      you have a network.
    </Notice>
  );
}
