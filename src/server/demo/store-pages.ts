import { DAY, shift } from '#domain/kernel/dates';
import { blocksInput, HOME, PROMOTIONS } from '#domain/shop/pages';
import { productEnquiries, saveAlert, savePage } from '#server/features/shop/public';
import { keepStoreImage } from '#server/features/store/public';
import type { JobCall } from '#server/platform/jobs/job';
import type { Seed } from './apply-events';
import { ACCOUNTS, CLINICS, demoId } from './network';
import { BRANDS, CATEGORIES, PRODUCTS as P } from './store';
import { drawGroup } from './store-drawings';

const chosen = (title: string, ...products: { id: string }[]) => ({
  type: 'products',
  title,
  source: 'chosen',
  ids: products.map(({ id }) => id),
});

const banner = (look: string, title: string, text: string, imageId?: string, more = {}) => ({
  type: 'banner',
  look,
  title,
  text,
  imageId,
  ...more,
});

const value = (title: string, ...blocks: object[]) => ({ value: { title, blocks: blocksInput.parse(blocks) } });

// oxfmt-ignore
async function addPages(call: JobCall): Promise<void> {
  const picture = (name: string, ...drawn: Parameters<typeof drawGroup>) => keepStoreImage(call, { drawing: drawGroup(...drawn) }, name);
  const shelf = await picture('Retail shelf', '#bfe6d3', [P.cleanser, P.balm, P.vitaminC]);
  const room = await picture('Treatment room', '#f7dcb8', [P.antiseptic, P.needles, P.sharps]);
  const lips = await picture('Fillers', '#f3cdd9', [P.lipFiller, P.numbingCream, P.lipBalm]);

  await savePage(call, { slug: 'fresh-life' }, value(
    'Fresh Life',
    banner('mint', 'Skincare that carries on at home', 'A short range for your retail shelf, chosen to suit freshly treated skin.', shelf),
    chosen('The first three days', P.aftercareKit, P.balm, P.arnica, P.sunscreen),
    { type: 'text', title: 'Selling it', text: 'Add these to your price list in Point of sale, and they can go on the same receipt as a treatment.' },
    chosen('From the second week', P.vitaminC, P.hydrator, P.retinal, P.barrierCream),
  ));
  await savePage(call, { slug: HOME }, value(
    'Shop home',
    banner('green', 'Send every patient home with aftercare', 'The Fresh Life collection is ready for your front desk.', shelf, { link: { kind: 'page', id: 'fresh-life' }, linkLabel: 'See the collection' }),
    { type: 'categories', title: 'Categories' },
    { type: 'products', title: 'On offer', source: 'offers', limit: 4 },
    banner('sand', 'Restock the treatment room', 'Gloves, antiseptics and sharps containers, from one supplier.', room, { link: { kind: 'category', id: CATEGORIES.consumables.id }, linkLabel: 'Shop consumables' }),
    { type: 'products', title: 'New in', source: 'newest', limit: 4 },
    { type: 'brands', title: 'Brands' },
  ));
  await savePage(call, { slug: PROMOTIONS }, value(
    'Promotions',
    banner('sand', 'This month’s offers', 'Each is taken off in your cart. There is no code to enter.', room),
  ));
  await savePage(call, { brandId: BRANDS.dewline.id }, value(
    BRANDS.dewline.name,
    banner('mint', 'One gel family, from lips to jawline', 'Every Dewline filler holds lidocaine and comes with its needles.', lips, { link: { kind: 'product', id: P.lipKit.id }, linkLabel: 'See the lip kit' }),
  ));
}

// oxfmt-ignore
async function addAlerts(call: JobCall): Promise<void> {
  const inDays = (days: number) => shift(call.services.now(), days * DAY);
  const alerts: Omit<Parameters<typeof saveAlert>[1], 'id'>[] = [
    { place: 'store', title: 'Cold-chain orders leave Monday to Wednesday', message: 'Order by 13:00 on Wednesday, so that nothing waits in a depot over a weekend.' },
    { place: 'checkout', title: 'Someone must be there to sign', message: 'Couriers do not leave medicines at an empty clinic.' },
    { place: 'brand', brandId: BRANDS.nightjar.id, tone: 'success', title: 'New packaging', message: 'The bottles are now glass. The formulas are the same.' },
    { place: 'category', categoryId: CATEGORIES.toxins.id, tone: 'warning', namesMedicine: true, title: 'Refrigerate on arrival', message: 'Check the logger before you sign for the box.' },
    { place: 'product', productId: P.mesoNeedles.id, tone: 'warning', title: 'Delayed at the factory', message: 'The 32G Ultra-thin needle is the nearest match.' },
    { place: 'store', tone: 'warning', title: 'Warehouse stocktake', message: 'Nothing is dispatched for two days.', startsAt: inDays(20), endsAt: inDays(22) },
    { place: 'store', tone: 'danger', title: 'Flooding is delaying deliveries', startsAt: inDays(-40), endsAt: inDays(-33) },
  ];
  for (const alert of alerts) await saveAlert(call, { ...alert, id: demoId('alert', alert.title ?? '') }, true);
}

function addEnquiries({ tx, services }: JobCall) {
  const { nurse, admin } = ACCOUNTS;
  const asked = (product: { id: string; name: string }, daysAgo: number, message: string) => ({
    id: demoId('enquiry', product.id),
    version: 0,
    productId: product.id,
    productName: product.name,
    message,
    clinicId: CLINICS.surryHills.id,
    organisationId: nurse.organisationId,
    askedById: nurse.id,
    askedByName: `${nurse.firstName} ${nurse.lastName}`,
    askedAt: shift(services.now(), -daysAgo * DAY),
  });
  return tx.insert(productEnquiries).values([
    asked(P.mesoNeedles, 1, 'When do you expect these back? We have a skin booster day next month.'),
    {
      ...asked(P.gloves, 9, 'Are these free of accelerators? One of our nurses reacts to them.'),
      answer: 'Yes. The maker confirms that they hold no latex and no chemical accelerators.',
      answeredAt: shift(services.now(), -8 * DAY),
      answeredByName: `${admin.firstName} ${admin.lastName}`,
    },
  ]);
}

export const seedPages: Seed = async (tx, services, history) => {
  if (!history) return;
  for (const add of [addPages, addAlerts, addEnquiries]) await add({ tx, services });
};
