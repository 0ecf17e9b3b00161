import { readProductList } from '#domain/merchandise/product-list';
import type { Importer } from './importer';

export const importProducts: Importer = async (bytes, target) => {
  if (!target) return readProductList(bytes);
  const { runProductImport } = await import('../features/merchandise/public');
  const { actorWithEmail, withServices } = await import('./records');
  return withServices(async (services) =>
    runProductImport(services, bytes, { actor: await actorWithEmail(services, target.email), dryRun: target.dryRun }),
  );
};
