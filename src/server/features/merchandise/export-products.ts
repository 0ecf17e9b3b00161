import { inChunks } from '#domain/kernel/grouping';
import { exportProducts } from '#domain/merchandise/file-contracts';
import type { ShownProduct, ShownVariant } from '#domain/merchandise/product-contracts';
import { headingOf, type ProductColumn } from '#domain/merchandise/product-list';
import { categories, storeProducts } from '#server/features/store/public';
import { type CsvColumn, csvStream } from '#server/platform/csv/write-csv';
import { among, type Db } from '#server/platform/database/database';
import { rowsWhere } from '#server/platform/database/rows';
import { handle } from '#server/platform/http/handler';
import { categoryPaths } from './import-plan';
import { matching, showProducts } from './show-products';

interface Line {
  product: ShownProduct;
  variant: ShownVariant;
  categories: string;
}

const answer = (on: boolean) => (on ? 'Yes' : 'No');

const VALUES: Record<ProductColumn, CsvColumn<Line>['value']> = {
  sku: ({ variant }) => variant.sku,
  product: ({ product }) => product.name,
  variant: ({ variant }) => variant.name,
  priceCents: ({ variant }) => (variant.priceCents / 100).toFixed(2),
  supplier: ({ product }) => product.supplierName,
  brand: ({ product }) => product.brandName,
  categories: (line) => line.categories,
  type: ({ product }) => product.type,
  description: ({ product }) => product.description,
  taxCode: ({ product }) => (product.taxCode === 'gst' ? 'GST' : 'GST-free'),
  minimumQuantity: ({ variant }) => variant.minimumQuantity,
  medicine: ({ variant }) => variant.medicine?.name ?? null,
  packQuantity: ({ variant }) => variant.packQuantity,
  onHand: ({ variant }) => variant.onHand,
  prescriptionOnly: ({ product }) => answer(product.prescriptionOnly),
  coldChain: ({ product }) => answer(product.coldChain),
  hidden: ({ product }) => answer(product.hidden),
  sageItemCode: ({ variant }) => variant.sageItemCode,
  sageNominalCode: ({ variant }) => variant.sageNominalCode,
};

const PRODUCTS_AT_A_TIME = 500;

async function* linesOf(db: Db, ids: string[]): AsyncGenerator<Line[]> {
  const paths = categoryPaths(await rowsWhere(db, categories));
  for (const chunk of inChunks(ids, PRODUCTS_AT_A_TIME)) {
    const slice = { page: 1, limit: chunk.length, order: [storeProducts.name] };
    const products = await showProducts(db, await rowsWhere(db, storeProducts, among(storeProducts.id, chunk), slice));
    yield products.flatMap((product) => {
      const filed = paths.filter(({ id }) => product.categoryIds.includes(id)).map(({ name }) => name);
      return product.variants
        .filter(({ active }) => active)
        .map((variant) => ({
          product,
          variant,
          categories: filed.toSorted().join(' | '),
        }));
    });
  }
}

export const exportHandler = handle(exportProducts, async (filters, { tx, services }) => {
  const found = await tx
    .select({ id: storeProducts.id })
    .from(storeProducts)
    .where(matching(tx, filters))
    .orderBy(storeProducts.name, storeProducts.id);
  const columns = Object.entries(VALUES).map(([key, value]) => ({ heading: headingOf(key), value }));
  // The pages are read after this transaction has ended.
  return {
    fileName: 'products.csv',
    stream: csvStream(
      columns,
      linesOf(
        services.database.system,
        found.map(({ id }) => id),
      ),
    ),
  };
});
