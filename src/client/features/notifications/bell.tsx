import { Bell as BellIcon } from 'lucide-react';
import { useEffect } from 'react';
import { Link, useLocation } from 'react-router';
import { MINUTE } from '#domain/kernel/dates';
import { countNewNotifications } from '#domain/notifications/badge';
import { usePathTo } from '../../app/context';
import { useApi } from '../../data/use-api';
import { buttonClass } from '../../ui/button';

export function Bell() {
  const { data, refetch } = useApi(countNewNotifications, {});
  const { pathname } = useLocation();
  useEffect(() => {
    const ask = () => document.hidden || void refetch({ cancelRefetch: false });
    if (pathname) ask();
    const timer = setInterval(ask, MINUTE);
    return () => clearInterval(timer);
  }, [pathname, refetch]);
  const count = data?.count ?? 0;
  return (
    <Link
      to={usePathTo()('notifications')}
      aria-label={count > 0 ? `Notifications, ${count} new` : 'Notifications'}
      className={buttonClass('quiet', 'relative shrink-0')}
    >
      <BellIcon aria-hidden className="size-5" />
      {count > 0 && (
        <span className="absolute top-1 right-0.5 min-w-5 rounded-full bg-danger px-1 text-center text-xs leading-5 text-white">
          {count > 99 ? '99+' : count}
        </span>
      )}
    </Link>
  );
}
