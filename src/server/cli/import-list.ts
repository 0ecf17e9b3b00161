import { dayIn } from '#domain/kernel/dates';
import type { ImportKind } from '#domain/moving-in/contracts';
import { LIST_READERS } from '#domain/moving-in/readers';
import { asUserAt, type Importer } from './importer';

export const importList =
  (kind: ImportKind): Importer =>
  async (bytes, target) => {
    if (!target) return LIST_READERS[kind](bytes, dayIn(new Date().toISOString(), 'Australia/Sydney'));
    const { runImport } = await import('../features/moving-in/public');
    return asUserAt(target, (services, order) => runImport(services, bytes, { ...order, kind }));
  };
