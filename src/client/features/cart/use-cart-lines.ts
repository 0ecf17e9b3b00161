import { cartLines, inCart } from '#domain/cart/records';
import { useWorkspace } from '../../app/context';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';

export function useCartLines(clinicId: string) {
  const { id } = useWorkspace().user;
  return useLocal(
    async (tables) =>
      inCart(await readRows(tables, cartLines, ['clinicId', clinicId])).filter(({ userId }) => userId === id),
    [clinicId, id],
  );
}
