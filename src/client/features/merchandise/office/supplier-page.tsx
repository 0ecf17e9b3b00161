import { Building2, MapPin, Pencil } from 'lucide-react';
import { Suspense } from 'react';
import { useParams } from 'react-router';
import { dayIn, formatDay, PLATFORM_ZONE } from '#domain/kernel/dates';
import { formatAbn } from '#domain/kernel/identifiers';
import { formatMoney } from '#domain/kernel/money';
import { countOf } from '#domain/kernel/text';
import { products } from '#domain/merchandise/product-contracts';
import {
  getSupplier,
  listSupplierClinics,
  listSupplierProducts,
  type ShownSupplier,
} from '#domain/merchandise/supplier-contracts';
import { usePathTo } from '../../../app/context';
import { DeskList } from '../../../app/desk';
import { AddLink, EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { ButtonLink } from '../../../ui/button';
import { Facts } from '../../../ui/facts';
import { Tabs } from '../../../ui/list-controls';
import { OnlineList, OnlineResult } from '../../../ui/online-result';
import { RecordTable, useBrowsing } from '../../../ui/record-list';
import { Empty, Loading } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { SupplierOrders } from '../../orders/public';
import { priceText, ProductName, stockText } from './product-columns';

type Part = { supplierId: string };

const Products = ({ supplierId }: Part) => (
  <DeskList
    label="Products"
    edits={products}
    query={useApi(listSupplierProducts, { ...useBrowsing(), id: supplierId }, { keep: true })}
    advice="Add a product, or import this supplier’s price list from Store products."
    columns={{ Product: (product) => <ProductName product={product} />, Price: priceText, Stock: stockText }}
    actions={({ id, name }) => <EditLink screen="store-product-edit" values={{ id }} name={name} />}
  />
);

const Clinics = ({ supplierId }: Part) => (
  <OnlineList
    query={useApi(listSupplierClinics, { supplierId, page: useUrlState().page }, { keep: true })}
    empty={<Empty icon={Building2} title="No clinic has ordered from it yet" />}
  >
    {(items) => (
      <RecordTable
        label="Clinics"
        items={items}
        columns={{
          Clinic: ({ name }) => name,
          State: ({ state }) => state,
          Orders: ({ orders }) => orders,
          'Last order': ({ lastOrderedAt }) => formatDay(dayIn(lastOrderedAt, PLATFORM_ZONE)),
        }}
        actions={({ id, name }) => (
          <EditLink screen="store-account" values={{ id }} name={`of ${name}`} verb="Account" />
        )}
      />
    )}
  </OnlineList>
);

function Summary({ supplier }: { supplier: ShownSupplier }) {
  const { email, contactName, phone, abn, address, state, postcode, leadDays, freeDeliveryFromCents: free } = supplier;
  return (
    <div className="card grid gap-x-8 gap-y-2 p-4 sm:p-5 xl:grid-cols-2">
      <Facts
        facts={[
          [
            'Email for orders',
            <span key="email" className="wrap-anywhere">
              {email}
            </span>,
          ],
          ['Contact', [contactName, phone].filter(Boolean).join(', ')],
          ['Address', [address, state, postcode].filter(Boolean).join(' ')],
          ['ABN', abn && formatAbn(abn)],
        ]}
      />
      <Facts
        facts={[
          [
            'Delivery',
            `${formatMoney(supplier.deliveryFeeCents)}${free === null ? '' : `, or free from ${formatMoney(free)}`}`,
          ],
          ['Minimum order', supplier.minimumOrderCents > 0 ? formatMoney(supplier.minimumOrderCents) : 'None'],
          ['Delivers in', leadDays !== null && countOf(leadDays, 'business day')],
        ]}
      />
    </div>
  );
}

const PRODUCTS = { value: 'products', label: 'Products', Content: Products };
const PARTS = [
  PRODUCTS,
  { value: 'orders', label: 'Orders', Content: SupplierOrders },
  { value: 'clinics', label: 'Clinics that buy', Content: Clinics },
];

export default function SupplierPage() {
  const { supplierId = '' } = useParams();
  const query = useApi(getSupplier, { id: supplierId });
  const [pathTo, tab] = [usePathTo(), useUrlState().get('tab')];
  const { value, Content } = PARTS.find((part) => part.value === tab) ?? PRODUCTS;
  const options = PARTS.map((part) => ({ ...part, to: pathTo('store-supplier', { supplierId, tab: part.value }) }));
  const actions = query.data && (
    <>
      <ButtonLink icon={MapPin} to={pathTo('nearby-clinics', { supplierId })}>
        Nearby clinics
      </ButtonLink>
      <ButtonLink icon={Pencil} to={pathTo('store-supplier-edit', { supplierId })}>
        Edit
      </ButtonLink>
      <AddLink screen="store-product-add" values={{ supplierId }}>
        Add a product
      </AddLink>
    </>
  );
  return (
    <Page title={query.data?.name} subtitle={query.data?.active === false && 'Archived'} actions={actions}>
      <OnlineResult query={query}>
        {(supplier) => (
          <>
            <Summary supplier={supplier} />
            <Tabs name="tab" label="Supplier" value={value} options={options} />
            <Suspense fallback={<Loading />}>
              <Content supplierId={supplierId} />
            </Suspense>
          </>
        )}
      </OnlineResult>
    </Page>
  );
}
