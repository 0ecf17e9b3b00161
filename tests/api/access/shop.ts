import { randomUUID } from 'node:crypto';
import { BRANDS, CATEGORIES, PRODUCTS } from '#server/demo/store';
import { photo } from '../../support/media';
import { ok } from '../support/drugbook';
import { uploadPicture } from '../support/shop';
import { addProduct, buy } from '../support/store';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listShopProducts              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getShopProduct                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listBrandRange                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listCategoryRange             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listPromotedProducts          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listTieredProducts            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listFreeShippingProducts      ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listChosenProducts            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getProductFilters             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listClinicOffers              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listOrganisationOffers        ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listOrganisationSuppliers     ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listLimitations               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
removeFromOwnShop             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
restoreToOwnShop              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
orderAgain                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
askAboutProduct               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listEnquiries                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listStoreBanners              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listCheckoutBanners           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listBrandBanners              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listCategoryBanners           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listProductBanners            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
# These are the same for every clinic
getShopPage                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
getBrandPage                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
getStoreImage                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
getStoreThumbnails            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
listPublicBrands              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
listPublicCategories          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
# The back office
uploadStoreMedia              ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
uploadProductImages           ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
syncSearchIndex               ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
listShopPages                 ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
saveShopPage                  ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
saveBrandPage                 ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
listStoreAlerts               ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
getStoreAlert                 ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
createStoreAlert              ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
updateStoreAlert              ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
deleteStoreAlert              ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
answerEnquiry                 ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
`;

const made = new Map<string, Promise<object>>();

/** For a record that no call uses up. */
const once = (name: string, make) => (place) => {
  const key = `${name} ${place.clinic.id}`;
  if (!made.has(key)) made.set(key, make(place));
  return made.get(key);
};

const gauze = () => ({ productId: PRODUCTS.gauze.id });
const organisation = ({ clinic }) => ({ organizationId: clinic.organisationId });
const newAlert = () => ({ id: randomUUID(), title: 'Closed on Monday', place: 'store', productId: undefined });
const blocks = [{ type: 'text', title: 'Welcome', text: 'Open all year.' }];

const picture = once('picture', async ({ superadmin }) => {
  const { id } = await ok(uploadPicture(superadmin, await photo()));
  return { id, ids: id };
});
const spare = once('product', async ({ server }) => ({ id: (await addProduct(server)).productId }));
const alert = once('alert', async ({ superadmin }) => ({
  id: (await ok(superadmin.post('/api/v1/storeAlertNotification/create', newAlert()))).id,
  productId: undefined,
}));

export const inputs = {
  getShopProduct: () => ({ id: PRODUCTS.gauze.id }),
  listBrandRange: () => ({ brandId: BRANDS.clearfield.id }),
  listCategoryRange: () => ({ slug: CATEGORIES.consumables.slug }),
  listChosenProducts: () => ({ ids: PRODUCTS.gauze.id }),
  listOrganisationOffers: organisation,
  listOrganisationSuppliers: organisation,
  removeFromOwnShop: spare,
  restoreToOwnShop: spare,
  orderAgain: once('order', async ({ server, clinician, clinic }) => ({
    orderId: (await buy(clinician, clinic.id, [[await addProduct(server), 1]])).id,
  })),
  askAboutProduct: () => ({ ...gauze(), message: 'Is it sterile?' }),
  listBrandBanners: () => ({ brandSlug: BRANDS.clearfield.slug }),
  listCategoryBanners: () => ({ categorySlug: CATEGORIES.consumables.slug }),
  listProductBanners: gauze,
  getShopPage: () => ({ slug: 'shopHomepage' }),
  getBrandPage: () => ({ brandId: BRANDS.clearfield.id }),
  getStoreImage: picture,
  getStoreThumbnails: picture,
  uploadStoreMedia: async () => ({ file: [new File([await photo()], 'pack.jpg')] }),
  uploadProductImages: async () => ({ files: [new File([await photo()], 'pack.jpg')] }),
  saveShopPage: () => ({ slug: 'welcome', value: { title: 'Welcome', blocks } }),
  saveBrandPage: () => ({ brandId: BRANDS.clearfield.id, value: { blocks } }),
  getStoreAlert: alert,
  createStoreAlert: newAlert,
  updateStoreAlert: alert,
  deleteStoreAlert: alert,
  answerEnquiry: once('enquiry', async ({ clinician, clinic }) => {
    const question = { ...gauze(), clinicId: clinic.id, message: 'Is it sterile?' };
    return { id: (await ok(clinician.post('/api/v1/clinics/products/enquiry', question))).id, answer: 'Yes.' };
  }),
};
