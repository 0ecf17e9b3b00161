import { ChevronRight, House } from 'lucide-react';
import { type ReactNode, use, useEffect } from 'react';
import { generatePath, Link, useLocation, useParams } from 'react-router';
import { routeOf, ScreenContext, WorkspaceContext } from './context';
import type { Area } from './screen';
import { StarButton } from './star-button';

function ancestorsOf(area: Area, parent: string | undefined): { path: string; title: string }[] {
  const route = parent ? routeOf(area, parent) : undefined;
  return route ? [...ancestorsOf(area, route.screen.parent), { path: route.path, title: route.screen.title }] : [];
}

function Breadcrumbs({ area, parent, title }: { area: Area; parent: string | undefined; title: string }) {
  const params = useParams();
  const separator = <ChevronRight aria-hidden className="size-4" />;
  return (
    <nav aria-label="Breadcrumbs" className="print:hidden">
      <ol className="flex flex-wrap items-center gap-1 text-sm text-muted">
        <li>
          <Link to={area.prefix} aria-label="Home" className="-ml-2 block p-2 hover:text-ink">
            <House aria-hidden className="size-4" />
          </Link>
        </li>
        {ancestorsOf(area, parent).map((ancestor) => (
          <li key={ancestor.path} className="flex items-center gap-1">
            {separator}
            <Link to={generatePath(ancestor.path, params)} className="p-1.5 hover:text-ink hover:underline">
              {ancestor.title}
            </Link>
          </li>
        ))}
        <li aria-current="page" className="flex items-center gap-2.5">
          {separator}
          {title}
        </li>
      </ol>
    </nav>
  );
}

export function useScreen(ownTitle?: string) {
  const screen = use(ScreenContext);
  const title = ownTitle ?? screen?.title;
  useEffect(() => {
    document.title = `Ampoule – ${title}`;
  }, [title]);
  if (!screen) throw new Error('A page was rendered outside a screen');
  return { ...screen, title: ownTitle ?? screen.title };
}

export interface PageProps {
  /** In place of the screen's own. */
  title?: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The frame of every screen in the shell: its name, breadcrumbs and one heading. */
export function Page({ title: ownTitle, subtitle, actions, children }: PageProps) {
  const { name, title, parent } = useScreen(ownTitle);
  const workspace = use(WorkspaceContext);
  const { key } = useLocation();
  return (
    <main
      id="main"
      tabIndex={-1}
      data-screen={name}
      data-visit={key}
      className="mx-auto w-full max-w-6xl space-y-6 px-4 pt-3 pb-10 outline-none sm:px-6 lg:px-8 print:max-w-none print:p-0"
    >
      <div>
        {workspace && (
          <div className="flex items-center justify-between gap-2">
            <Breadcrumbs area={workspace.area} parent={parent} title={title} />
            <StarButton user={workspace.user} title={title} />
          </div>
        )}
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-3">
          <div className="min-w-0">
            <h1 className="text-3xl font-semibold tracking-tight">{title}</h1>
            {subtitle && <p className="mt-1 text-muted">{subtitle}</p>}
          </div>
          {actions && <div className="flex flex-wrap gap-2 print:hidden">{actions}</div>}
        </div>
      </div>
      {children}
    </main>
  );
}
