import { Link2, PackageSearch, Search } from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { HOME, PROMOTIONS } from '#domain/shop/pages';
import { shopPages } from '#domain/shop/records';
import { indexSome } from '#domain/shop/search';
import { childrenOf, shelvesOf } from '#domain/shop/shelves';
import type { Shop } from '#domain/store/public';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { usePathTo } from '../../app/context';
import { Page, type PageProps } from '../../app/page';
import { useOffline } from '../../data/scheduler';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { Empty } from '../../ui/states';
import { announce } from '../../ui/toasts';
import { useShop } from '../store/public';
import StoreAlerts from './alerts';

export interface InShop {
  shop: Shop;
}

function Opened({ Content }: { Content: ComponentType<InShop> }) {
  const shop = useShop();
  const range = shop?.range;
  useEffect(() => {
    const step = () => (timer = range && indexSome(range) ? setTimeout(step, 10) : undefined);
    let timer: ReturnType<typeof setTimeout> | undefined = setTimeout(step, 300);
    return () => clearTimeout(timer);
  }, [range]);
  return shop ? <Content shop={shop} /> : <LoadingPage />;
}

/** Makes a screen of a component that needs the chosen clinic's shop. */
export const inShop = (Content: ComponentType<InShop>) =>
  function ShopScreen() {
    return (
      <WithClinic>
        <Opened Content={Content} />
      </WithClinic>
    );
  };

export function Chips({ label, links }: { label: string; links: { to: string; name: string; current?: boolean }[] }) {
  const { pathname } = useLocation();
  return (
    <nav aria-label={label} className="-mx-1 -mt-1 flex gap-2 overflow-x-auto p-1 md:flex-wrap">
      {links.map(({ to, name, current }) => (
        <Link
          key={to}
          to={to}
          aria-current={(current ?? to === pathname) ? 'page' : undefined}
          className="flex min-h-12 shrink-0 items-center rounded-full border border-line bg-white px-3.5 font-medium hover:border-edge aria-[current]:border-primary aria-[current]:bg-primary aria-[current]:text-white"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}

function SearchBox() {
  const [navigate, pathTo] = [useNavigate(), usePathTo()];
  const [typed, setTyped] = useState('');
  return (
    <form
      className="flex w-80 max-w-full gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        void navigate(pathTo('shop-search', { search: typed.trim() }));
      }}
    >
      <input
        type="search"
        aria-label="Search products"
        placeholder="Search products"
        className="control"
        maxLength={100}
        autoCorrect="off"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit" icon={Search} aria-label="Search" />
    </form>
  );
}

interface FrameProps extends InShop, PageProps {
  /** The page has a search box of its own. */
  searching?: boolean;
  alerts?: ReactNode;
}

/** A page of the shop, with the ways to its other shelves. */
export function ShopFrame({ shop, searching, alerts, actions, children, ...page }: FrameProps) {
  const pathTo = usePathTo();
  const pages = useLocal((tables) => tables.replica(shopPages).toArray(), []) ?? [];
  const curated = pages.flatMap(({ slug, title }) =>
    slug && slug !== HOME && slug !== PROMOTIONS ? { to: pathTo('shop-collection', { slug }), name: title } : [],
  );
  const links = [
    { to: pathTo('shop-search'), name: 'All products' },
    ...childrenOf(shelvesOf(shop).categories(), null).map(({ slug, name }) => ({
      to: pathTo('shop-category', { slug }),
      name,
    })),
    { to: pathTo('shop-promotions'), name: 'Promotions' },
    ...curated.toSorted((a, b) => a.name.localeCompare(b.name)),
  ];
  return (
    <Page
      {...page}
      actions={
        <>
          {!searching && <SearchBox />}
          {actions}
        </>
      }
    >
      <Chips label="Shop" links={links} />
      <div className="space-y-2 empty:hidden">
        <StoreAlerts place="store" />
        {alerts}
      </div>
      <div className="@container space-y-8">{children}</div>
    </Page>
  );
}

export function Missing({ shop, noun, reason }: InShop & { noun: string; reason?: string }) {
  const offline = useOffline();
  return (
    <ShopFrame shop={shop}>
      <Empty
        icon={PackageSearch}
        title={`That ${noun} is not available`}
        action={<ButtonLink to={usePathTo()('shop-search')}>See all products</ButtonLink>}
      >
        {reason ||
          `It may have been withdrawn, or not be offered to this clinic${offline ? ', or be new since this device last synced' : ''}.`}
      </Empty>
    </ShopFrame>
  );
}

/** The link works for any role, and shows nothing before sign-in. */
export function CopyLink({ path }: { path: string }) {
  async function copy(): Promise<void> {
    const address = location.origin + path;
    try {
      await navigator.clipboard.writeText(address);
      announce({ tone: 'success', title: 'Link copied', detail: 'Whoever opens it must sign in.' });
    } catch {
      announce({ tone: 'warning', title: 'This browser would not copy the link', detail: address });
    }
  }
  return <Button icon={Link2} aria-label="Copy link" title="Copy link" onClick={() => void copy()} />;
}
