import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { countOf } from '#domain/kernel/text';
import { chosenOf, HOME, pageIdOf, productsOf, PROMOTIONS } from '#domain/shop/pages';
import { type Block, type BlockLink, shopBlocks, shopPages } from '#domain/shop/records';
import { bySlugOrId, productIn, shelvesOf } from '#domain/shop/shelves';
import type { Shop } from '#domain/store/public';
import { usePathTo } from '../../app/context';
import { useLocal } from '../../data/use-local';
import { ButtonLink } from '../../ui/button';
import { Section } from '../../ui/states';
import { StoreImage } from '../store/public';
import { ProductGrid } from './product-card';
import type { InShop } from './shop-frame';

/** A page from the replica. Its `page` is undefined if there is none. */
export const usePage = (...address: Parameters<typeof pageIdOf>) =>
  useLocal(async (tables) => {
    const pageId = pageIdOf(...address);
    const [page, rows] = [
      await tables.replica(shopPages).get(pageId),
      await tables.replica(shopBlocks).where({ pageId }).sortBy('position'),
    ];
    return { page: page && { title: page.title, blocks: rows.map(({ block }) => block) } };
  }, address);

/** Undefined when the clinic cannot see what a link leads to. */
function useAddress(shop: Shop, link: BlockLink | null): string | undefined {
  const pathTo = usePathTo();
  const curated = usePage(link?.kind === 'page' ? link.id : HOME);
  if (!link) return undefined;
  const { kind, id } = link;
  if (kind === 'product') return productIn(shop, id) && pathTo('product', { id });
  if (kind === 'page') {
    if (id === HOME || id === PROMOTIONS) return pathTo(id === HOME ? 'shop' : 'shop-promotions');
    return curated?.page && pathTo('shop-collection', { slug: id });
  }
  const shelf = bySlugOrId(kind === 'brand' ? shelvesOf(shop).brands() : shelvesOf(shop).categories(), id);
  return shelf && pathTo(`shop-${kind}`, { slug: shelf.slug });
}

const LOOKS = { green: 'bg-primary text-white', mint: 'bg-success-soft', sand: 'bg-warning-soft' };

type Of<Type> = InShop & { block: Block & { type: Type }; from: string };

function Banner({ shop, block }: Of<'banner'>) {
  const to = useAddress(shop, block.link);
  return (
    <section
      aria-label={block.title}
      className={`flex flex-col-reverse overflow-hidden rounded-2xl @xl:flex-row ${LOOKS[block.look]}`}
    >
      <div className="flex min-w-0 flex-1 flex-col items-start justify-center gap-3 p-6 @4xl:p-10">
        <h2 className="max-w-full text-2xl font-semibold tracking-tight text-balance @4xl:text-3xl">{block.title}</h2>
        {block.text && <p className="max-w-prose whitespace-pre-line">{block.text}</p>}
        {to && (
          <ButtonLink
            to={to}
            look={block.look === 'green' ? 'secondary' : 'primary'}
            className={`mt-1 ${block.look === 'green' ? 'text-ink focus-visible:outline-mint' : ''}`}
          >
            {block.linkLabel || 'See more'}
            <ArrowRight aria-hidden className="size-5" />
          </ButtonLink>
        )}
      </div>
      {block.imageId && (
        <StoreImage crop size="large" imageId={block.imageId} className="min-h-52 @xl:w-5/12 @4xl:min-h-64" />
      )}
    </section>
  );
}

function Products({ shop, block, from }: Of<'products'>) {
  const pathTo = usePathTo();
  const { source, title, ids } = block;
  const products = productsOf(shop, block);
  const shelf = useAddress(
    shop,
    source === 'brand' || source === 'category' ? { kind: source, id: ids[0] ?? '' } : null,
  );
  const all =
    source === 'offers'
      ? pathTo('shop-promotions')
      : source === 'newest'
        ? pathTo('shop-search', { sort: 'newest' })
        : shelf;
  const more = all && (
    <Link to={all} className="link py-1" aria-label={`See all: ${title}`}>
      See all
    </Link>
  );
  return (
    products.length > 0 && (
      <Section title={title} actions={more}>
        <ProductGrid shop={shop} products={products} from={from} />
      </Section>
    )
  );
}

function Shelves({ shop, block }: Of<'brands' | 'categories'>) {
  const pathTo = usePathTo();
  const shelves = shelvesOf(shop);
  const [all, productsIn, screen] =
    block.type === 'brands'
      ? [shelves.brands(), shelves.ofBrand, 'shop-brand']
      : [shelves.categories(), shelves.ofCategory, 'shop-category'];
  const shown = chosenOf(all, block.ids);
  return (
    shown.length > 0 && (
      <Section title={block.title}>
        <ul className="grid gap-3 @md:grid-cols-2 @4xl:grid-cols-4 @4xl:gap-4">
          {shown.map(({ id, slug, name, imageId }) => (
            <li key={id}>
              <Link
                to={pathTo(screen, { slug })}
                className="card flex h-full items-center gap-3 p-2 transition-shadow hover:shadow-md"
              >
                <StoreImage imageId={imageId ?? productsIn(id)[0]?.imageIds[0]} className="size-18 rounded-lg" />
                <span className="min-w-0">
                  <span className="block leading-snug font-semibold">{name}</span>{' '}
                  <span className="text-sm text-muted">{countOf(productsIn(id).length, 'product')}</span>
                </span>
              </Link>
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

function OneBlock({ block, ...rest }: InShop & { block: Block; from: string }): ReactNode {
  if (block.type === 'banner') return <Banner block={block} {...rest} />;
  if (block.type === 'products') return <Products block={block} {...rest} />;
  if (block.type !== 'text') return <Shelves block={block} {...rest} />;
  return (
    <Section title={block.title}>
      <p className="max-w-prose whitespace-pre-line">{block.text}</p>
    </Section>
  );
}

export const Blocks = ({ blocks, ...rest }: InShop & { blocks: readonly Block[]; from: string }) =>
  [...blocks.entries()].map(([position, block]) => <OneBlock key={position} block={block} {...rest} />);
