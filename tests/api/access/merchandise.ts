import { randomUUID } from 'node:crypto';
import { BRANDS, CATEGORIES, PRODUCTS as SOLD, SUPPLIERS, VARIANTS } from '#server/demo/store';
import { keepStoreImage } from '#server/features/store/public';
import { adminsOnly, backOffice, edited, kept, newVariant, PRODUCTS, STORE, unique } from '../support/back-office';
import { ok } from '../support/drugbook';

const supplierId = SUPPLIERS.kestrel.id;
const named = () => ({ name: unique() });
const product = (key: string, fields = {}) => kept(key, (office) => office.product({ supplierId, ...fields }));
const withId =
  (record, field = 'id', more = {}) =>
  async (place) => ({ [field]: (await record(place)).id, ...more });

const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>';
const image = kept('image', async (_, { server: { db, services } }) => ({
  id: await keepStoreImage({ tx: db, services }, { drawing }, 'Square'),
}));

async function pictured(place) {
  const [productId, imageId] = [(await product('pictured')(place)).id, (await image(place)).id];
  await ok(place.superadmin.post(`${PRODUCTS}/addMoreProductImage`, { productId, imageIds: [imageId] }));
  return { productId, imageId, imageIds: [imageId] };
}

const bundle = product('bundle');
const items = [{ variantId: VARIANTS.gloves.id, quantity: 2 }];
const variant = (key: string) =>
  kept(key, async (_, place) =>
    ok(
      place.superadmin.post(`${STORE}/variants`, {
        ...newVariant(named()),
        productId: (await product('varied')(place)).id,
      }),
    ),
  );
const [brandId, categoryId] = [BRANDS.finepoint.id, CATEGORIES.needles.id];
const inBrand = () => ({ id: brandId, brandId, slug: BRANDS.finepoint.slug, productIds: [SOLD.needles.id], to: 1 });
const inCategory = () => ({ ...inBrand(), id: categoryId, categoryId, slug: CATEGORIES.needles.slug });
const ofSupplier = () => ({ id: supplierId, supplierId });
const needles = () => ({ id: SOLD.needles.id });
const nothing = () => ({});
const each = (names: string, input) => Object.fromEntries(names.split(/\s+/).map((name) => [name, input]));

const OFFICE = {
  listStoreChoices: () => ({ kind: 'clinic' }),
  ...edited(
    'StoreProduct',
    () => ({ ...named(), supplierId, variants: [newVariant()] }),
    (office) => office.product({ supplierId }),
  ),
  createStoreVariant: async (place) => ({
    ...newVariant(named()),
    packQuantity: undefined,
    productId: (await product('varied')(place)).id,
  }),
  updateStoreVariant: withId(variant('changed variant')),
  archiveStoreVariant: withId(variant('archived variant')),
  async setStoreStock(place) {
    const { id } = await variant('counted')(place);
    const { variants } = await backOffice(place.superadmin).read((await product('varied')(place)).id);
    return { id, onHand: 5, seen: variants.find((one) => one.id === id).onHand };
  },
  ...each('getStoreProduct getSageDetails listBundledItems', needles),
  listStoreProductsOfMaker: () => ({ maker: 'Finepoint' }),
  duplicateStoreProduct: () => ({ productId: SOLD.needles.id, name: undefined }),
  setStoreProductHideStatus: async (place) => ({
    id: (await product('hidden')(place)).id,
    hideStatus: true,
    ifHiddenThenVisibleToClinics: [place.clinic.id],
  }),
  ...each('addStoreProductImages changeStoreProductImage removeStoreProductImage', pictured),
  addBundleItems: withId(bundle, 'productId', { items }),
  ...each('replaceBundledItems removeBundleItems', withId(bundle, 'id', { items })),
  importStoreProducts: () => ({ file: new Blob([`SKU,Price\n${randomUUID()},1`]), dryRun: 'true' }),

  ...edited('Brand', named, (office) => office.brand()),
  ...each(
    'arrangeStoreProducts getBrand getBrandBySlug listBrandProducts listProductsOutsideBrand addProductsToBrand arrangeBrandProducts',
    inBrand,
  ),
  removeProductFromBrand: withId(product('loose')),
  ...edited('Category', named, (office) => office.category()),
  ...each(
    `getCategory getCategoryBySlug listSubCategories listCategoryProducts listCategoryOrder listProductsOutsideCategory
    addProductsToCategory arrangeCategoryProducts`,
    inCategory,
  ),
  removeProductFromCategory: withId(product('loose'), 'productId', { categoryId }),
  ...edited('ReportingCategory', named, (office) => office.reportingCategory()),
  getReportingCategory: withId(kept('reported', (office) => office.reportingCategory())),

  ...edited(
    'Supplier',
    () => ({ ...named(), email: 'orders@supplier.example' }),
    (office) => office.supplier(),
  ),
  ...each('getSupplier listSupplierProducts findNearbyClinics listSupplierClinics', ofSupplier),
  removeSupplierProduct: withId(product('dropped'), 'productId', { supplierId }),

  ...each(
    `listStoreProducts listAllStoreProducts listStoreProductTypes exportStoreProducts listBrands listAllBrands
    listPopularBrands listCategories listAllCategories listPrimaryCategories listPopularCategories
    listReportingCategories listAllReportingCategories listSuppliers listAllSuppliers`,
    nothing,
  ),
};

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listMinimumSuppliers          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getSupplierRequirement        ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
checkMinimumOrder             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
${adminsOnly(Object.keys(OFFICE))}`;

export const inputs = {
  ...OFFICE,
  getSupplierRequirement: ofSupplier,
  checkMinimumOrder: () => ({ items: [{ productStoreId: VARIANTS.gloves.id, quantity: 1 }] }),
};
