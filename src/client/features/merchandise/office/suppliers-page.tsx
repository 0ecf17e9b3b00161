import { MapPin } from 'lucide-react';
import { Link } from 'react-router';
import { formatMoney } from '#domain/kernel/money';
import { listSuppliers, suppliers } from '#domain/merchandise/supplier-contracts';
import { usePathTo } from '../../../app/context';
import { DeskList } from '../../../app/desk';
import { AddLink, EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { ButtonLink } from '../../../ui/button';
import { useBrowsing } from '../../../ui/record-list';

export default function SuppliersPage() {
  const pathTo = usePathTo();
  const actions = (
    <>
      <ButtonLink icon={MapPin} to={pathTo('nearby-clinics')}>
        Find nearby clinics
      </ButtonLink>
      <AddLink screen="store-supplier-add">Add a supplier</AddLink>
    </>
  );
  return (
    <Page subtitle="Each is mailed its part of an order." actions={actions}>
      <DeskList
        label="Suppliers"
        edits={suppliers}
        query={useApi(listSuppliers, useBrowsing(), { keep: true })}
        advice="Every product needs one, so start here."
        columns={{
          Supplier: ({ id, name }) => (
            <Link className="link" to={pathTo('store-supplier', { supplierId: id })}>
              {name}
            </Link>
          ),
          Products: ({ products }) => products,
          Delivery: ({ deliveryFeeCents }) => (deliveryFeeCents ? formatMoney(deliveryFeeCents) : 'Free'),
          'Minimum order': ({ minimumOrderCents }) => (minimumOrderCents ? formatMoney(minimumOrderCents) : 'None'),
        }}
        actions={({ id, name }) => <EditLink screen="store-supplier-edit" values={{ supplierId: id }} name={name} />}
      />
    </Page>
  );
}
