import { matchPath } from 'react-router';
import type { User } from '#domain/identity/public';
import { pathIn, routeOf } from './context';
import type { Area, Screen, SharedLinks } from './screen';

type Visitor = Pick<User, 'userRole' | 'capabilities'>;

export interface SiteMap {
  areas: readonly Area[];
  /** Pages outside every area, open to all. */
  publicPages: Record<string, Screen>;
  /** Addresses with no area that mean the same page of the user's own, or its landing page if it has none. */
  shortcuts: readonly string[];
  links: SharedLinks;
}

export type Destination = { show: Screen; area?: Area; pattern: string } | { redirect: string };

export const mayOpen = (user: Visitor, { capability }: Screen) => !capability || user.capabilities.includes(capability);

export const areaOf = (areas: readonly Area[], user: Visitor) =>
  areas.find(({ roles }) => roles.includes(user.userRole));

/** The role's landing page, or failing that the first screen of its menu that the user may open. */
export function landingOf(area: Area, user: Visitor): string {
  const named = area.landing.flatMap((path) => area.routes[path] ?? []);
  const first = [...named, ...area.menu.flatMap(({ items }) => items.map(({ screen }) => screen))].find((screen) =>
    mayOpen(user, screen),
  );
  return (first && routeOf(area, first.name)?.path) ?? '/pages/not-authorized';
}

/** A `to` parameter is followed only if it is a path on this site. */
export const safePath = (to: string | null | undefined) => (to && /^\/(?![/\\])[^\s\\]*$/.test(to) ? to : undefined);

function match(routes: Record<string, Screen>, prefix: string, path: string) {
  const patterns = Object.entries(routes).map(([route, show]) => ({ pattern: prefix + route, show }));
  return patterns.find(({ pattern }) => pattern === path) ?? patterns.find(({ pattern }) => matchPath(pattern, path));
}

function followLink(links: SharedLinks, path: string, search: string) {
  const query = Object.fromEntries(new URLSearchParams(search));
  return Object.entries(links).flatMap(([pattern, leadsTo]) => {
    const found = matchPath(pattern, path);
    return found ? [leadsTo({ ...query, ...found.params })] : [];
  })[0];
}

/** Decides what an address shows. It asks the network nothing, so it gives the same answer offline. */
export function destinationOf(site: SiteMap, user: Visitor | undefined, pathname: string, search = ''): Destination {
  const path = pathname.replace(/\/+$/, '') || '/';
  const under = (prefix: string) => path === prefix || path.startsWith(`${prefix}/`);
  const own = user && areaOf(site.areas, user);
  const moved = (from: string, to: string) => ({ redirect: to + path.slice(from.length) + search });

  const open = match(site.publicPages, '', path);
  if (open) return open;
  if (under('/sub-admin')) return moved('/sub-admin', '/admin');
  if (path === '/') return { redirect: own ? landingOf(own, user) : '/login' };

  const entered = site.areas.find(({ prefix }) => under(prefix));
  const linked = followLink(site.links, path, search);
  if (!entered && !linked && !site.shortcuts.includes(path)) return { redirect: '/pages/error-404' };
  if (!own) return { redirect: `/login?${new URLSearchParams({ to: path + search })}` };
  if (linked) return { redirect: routeOf(own, linked[0]) ? pathIn(own, ...linked) : landingOf(own, user) };
  if (!entered) return match(own.routes, '/', path) ? moved('', own.prefix) : { redirect: landingOf(own, user) };
  if (entered !== own) {
    if (entered.roles.includes('superAdmin')) return { redirect: '/pages/error-403' };
    return own.rewritesOtherAreas ? moved(entered.prefix, own.prefix) : { redirect: '/pages/error-404' };
  }

  if (path === own.prefix) return { redirect: landingOf(own, user) };
  const found = match(own.routes, `${own.prefix}/`, path);
  if (!found) return { redirect: '/pages/error-404' };
  if (mayOpen(user, found.show)) return { ...found, area: own };
  return { redirect: own.roles.includes('admin') ? '/admin/permission-denied' : '/pages/not-authorized' };
}
