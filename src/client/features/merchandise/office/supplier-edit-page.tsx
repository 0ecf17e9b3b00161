import { useParams } from 'react-router';
import { STATES } from '#domain/kernel/state-rules';
import { getSupplier, suppliers } from '#domain/merchandise/supplier-contracts';
import { usePathTo } from '../../../app/context';
import { DeskCard } from '../../../app/desk';
import { EditorPage } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { DOLLARS, MAYBE, maybe, NUMBER, orElse, TEXT } from '../../../ui/codecs';
import { FieldRow, SelectField, TextField } from '../../../ui/fields';
import { CoordinateFields, RecordPicker } from '../../store/public';

const codecs = {
  name: TEXT,
  email: TEXT,
  contactName: MAYBE,
  phone: MAYBE,
  abn: MAYBE,
  staffOrganisationId: MAYBE,
  deliveryFeeCents: orElse(DOLLARS, 0),
  freeDeliveryFromCents: maybe(DOLLARS),
  minimumOrderCents: orElse(DOLLARS, 0),
  leadDays: MAYBE,
  address: MAYBE,
  state: MAYBE,
  postcode: MAYBE,
  latitude: maybe(NUMBER),
  longitude: maybe(NUMBER),
};

const Heading = ({ children }: { children: string }) => (
  <h2 className="border-t border-line pt-4 text-lg font-semibold">{children}</h2>
);

export default function SupplierEditPage() {
  const { supplierId } = useParams();
  const query = useApi(getSupplier, { id: supplierId ?? '' }, { enabled: supplierId !== undefined });
  const pathTo = usePathTo();
  return (
    <EditorPage id={supplierId} query={query} subtitle={query.data?.name}>
      {(supplier) => (
        <DeskCard
          form={{ edits: suppliers, codecs }}
          record={supplier}
          back={pathTo('store-suppliers')}
          onward={(id) => pathTo('store-supplier', { supplierId: id })}
        >
          <FieldRow>
            <TextField name="name" label="Name" />
            <TextField name="email" label="Email for orders" inputMode="email" />
            <TextField name="contactName" label="Contact" optional />
            <TextField name="phone" label="Phone" inputMode="tel" optional />
            <TextField name="abn" label="ABN" inputMode="numeric" optional />
            <RecordPicker
              kind="organisation"
              name="staffOrganisationId"
              label="Its staff’s organisation"
              optional
              hint="Supplier accounts there see its orders."
            />
          </FieldRow>
          <Heading>Ordering and delivery</Heading>
          <FieldRow>
            <TextField
              name="deliveryFeeCents"
              label="Delivery fee ($)"
              inputMode="decimal"
              optional
              hint="Once an order, without GST."
            />
            <TextField name="freeDeliveryFromCents" label="Free delivery from ($)" inputMode="decimal" optional />
            <TextField
              name="minimumOrderCents"
              label="Minimum order ($)"
              inputMode="decimal"
              optional
              hint="After discounts, without GST or delivery."
            />
            <TextField name="leadDays" label="Business days to deliver" inputMode="numeric" optional />
          </FieldRow>
          <Heading>Where it is</Heading>
          <TextField name="address" label="Address" optional />
          <FieldRow>
            <SelectField
              name="state"
              label="State"
              optional
              options={STATES.map((value) => ({ value, label: value }))}
            />
            <TextField name="postcode" label="Postcode" inputMode="numeric" optional />
          </FieldRow>
          <CoordinateFields />
        </DeskCard>
      )}
    </EditorPage>
  );
}
