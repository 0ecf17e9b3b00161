import { Receipt } from 'lucide-react';
import { formatMoney } from '#domain/kernel/money';
import type { Treatment } from '#domain/treatments/public';
import { useCan, useClinic, usePathTo } from '../../app/context';
import { useLocal } from '../../data/use-local';
import { ButtonLink } from '../../ui/button';
import { useStoreAccount } from '../store/public';
import { readSalesFor } from './read-till';

/** Leads from a chart to its sale, or to a new one. */
export default function TakePayment({
  treatment: { id, clinicId, status },
}: {
  treatment: Pick<Treatment, 'id' | 'clinicId' | 'status'>;
}) {
  const [pathTo, can, clinic] = [usePathTo(), useCan(), useClinic()];
  const enabled = useStoreAccount()?.posEnabled;
  const found = useLocal(async (tables) => ({ sale: (await readSalesFor(tables, id))[0] }), [id]);
  if (!found || !enabled || !can('pos.sell') || clinic.id !== clinicId) return null;
  const { sale } = found;
  if (!sale && status !== 'open' && status !== 'signed') return null;
  return (
    <ButtonLink icon={Receipt} to={sale ? pathTo('pos-sale', { saleId: sale.id }) : pathTo('pos', { sell: id })}>
      {sale ? `Paid ${formatMoney(sale.totalCents)}` : 'Take payment'}
    </ButtonLink>
  );
}
