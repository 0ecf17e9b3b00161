import { LogOut, Menu as MenuIcon } from 'lucide-react';
import { use, useState } from 'react';
import { Link } from 'react-router';
import { countOf } from '#domain/kernel/text';
import { syncNow } from '../../data/scheduler';
import { signOut } from '../../data/session';
import { device } from '../../data/this-device';
import { Button } from '../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../ui/dialog';
import { explain } from '../../ui/explain';
import { announce } from '../../ui/toasts';
import { routeOf, ScreenContext, TabletContext, usePathTo, useWorkspace } from '../context';
import { mayOpen } from '../guard';
import { useSyncStatus } from './sync-status';

function useMenu() {
  const { area, user } = useWorkspace();
  const pathTo = usePathTo();
  const groups = area.menu.map(({ label, items }) => ({
    label,
    items: items
      .filter(({ screen }) => mayOpen(user, screen))
      .map((item) => ({ ...item, path: pathTo(item.screen.name) })),
  }));
  const listed = new Set(groups.flatMap(({ items }) => items.map(({ screen }) => screen.name)));
  const shown = use(ScreenContext)?.name;
  const nearestListed = (name: string | undefined): string | undefined =>
    !name || listed.has(name) ? name : nearestListed(routeOf(area, name)?.screen.parent);
  const current = nearestListed(shown);
  const mark = current === shown ? ('page' as const) : true;
  return groups
    .filter(({ items }) => items.length > 0)
    .map(({ label, items }) => ({
      label,
      items: items.map((item) => ({ ...item, current: item.screen.name === current ? mark : undefined })),
    }));
}

export function leave(): void {
  signOut(device).then(syncNow, (error: unknown) =>
    announce({ tone: 'danger', title: 'Not signed out', detail: explain(error) }),
  );
}

function Account() {
  const { user, area } = useWorkspace();
  const { unsent } = useSyncStatus();
  const shared = use(TabletContext) !== undefined;
  const [asking, setAsking] = useState(false);
  return (
    <div className="space-y-1 border-t border-line pt-3">
      <p className="px-3">
        <span className="block font-medium">
          {user.firstName} {user.lastName}
        </span>
        <span className="text-sm text-muted">{area.label}</span>
      </p>
      <Button
        look="quiet"
        icon={LogOut}
        className="w-full justify-start!"
        onClick={() => (unsent > 0 && !shared ? setAsking(true) : leave())}
      >
        Sign out
      </Button>
      {asking && (
        <Dialog title="Sign out with unsent work?" onClose={() => setAsking(false)}>
          <DialogBody>
            <p>
              {countOf(unsent, 'item has', 'items have')} not been sent. Unsent work stays on this device and goes under
              its author’s name when Ampoule is next open with a network. Nobody can sign in here until then.
            </p>
          </DialogBody>
          <DialogActions>
            <Button onClick={() => setAsking(false)}>Stay signed in</Button>
            <Button look="primary" onClick={leave}>
              Sign out
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </div>
  );
}

export function Menu({ onChoose }: { onChoose?: () => void }) {
  return (
    <>
      <nav aria-label="Main" className="flex-1 space-y-4">
        {useMenu().map(({ label, items }) => (
          <div key={label}>
            <p className="px-3 pb-1 text-sm font-medium text-muted">{label}</p>
            {items.map(({ path, icon: Icon, label: text, current }) => (
              <Link
                key={path}
                to={path}
                aria-current={current}
                onClick={onChoose}
                className="flex min-h-12 items-center gap-3 rounded-lg px-3 font-medium hover:bg-wash aria-[current]:bg-primary aria-[current]:text-white pointer-fine:min-h-10"
              >
                <Icon aria-hidden className="size-5 shrink-0" />
                {text}
              </Link>
            ))}
          </div>
        ))}
      </nav>
      <Account />
    </>
  );
}

const BAR_ITEM =
  'flex min-h-16 flex-1 flex-col items-center justify-center gap-0.5 border-t-2 border-transparent font-medium text-muted max-sm:text-sm aria-[current]:border-primary aria-[current]:text-primary';

export function BottomBar() {
  const [open, setOpen] = useState(false);
  const floor = useMenu().flatMap(({ items }) => items.filter((item) => item.floor));
  return (
    <nav
      aria-label="Floor tasks"
      className="fixed inset-x-0 bottom-0 z-20 flex border-t border-line bg-white pb-[env(safe-area-inset-bottom)] lg:hidden print:hidden"
    >
      {floor.map(({ path, icon: Icon, label, current }) => (
        // A phone has room for four.
        <Link key={path} to={path} aria-current={current} className={`${BAR_ITEM} max-sm:nth-[n+5]:hidden`}>
          <Icon aria-hidden className="size-5" />
          {label}
        </Link>
      ))}
      <button type="button" className={BAR_ITEM} onClick={() => setOpen(true)}>
        <MenuIcon aria-hidden className="size-5" />
        Menu
      </button>
      {open && (
        <Dialog title="Menu" onClose={() => setOpen(false)}>
          <DialogBody>
            <Menu onChoose={() => setOpen(false)} />
          </DialogBody>
        </Dialog>
      )}
    </nav>
  );
}
