import { getSeller, saveSeller, seller as sellerFields } from '#domain/invoices/contracts';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { EditCard } from '../../../ui/edit-form';
import { FieldRow, TextField } from '../../../ui/fields';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';

const BLANK = {
  name: '',
  abn: '',
  address: '',
  email: '',
  bsb: '',
  accountNumber: '',
  termsDays: 14,
  version: undefined,
};

export default function SellerPage() {
  const action = useApiAction(saveSeller);
  return (
    <Page subtitle="What each new tax invoice says of who is selling, and how to pay">
      <OnlineResult holdsForm query={useApi(getSeller, {})}>
        {({ seller }) => {
          const { version, termsDays, ...stored } = seller ?? BLANK;
          return (
            <>
              {!seller && <Notice tone="warning" title="The store takes no orders until these are saved" />}
              <EditCard
                stored={{ ...stored, termsDays: String(termsDays) }}
                version={version}
                submitLabel="Save"
                save={async (values, seen) =>
                  action.mutateAsync({ ...parseOrRefuse(sellerFields, values), version: seen })
                }
              >
                <FieldRow>
                  <TextField name="name" label="Legal name" />
                  <TextField name="abn" label="ABN" inputMode="numeric" />
                </FieldRow>
                <TextField name="address" label="Address" />
                <FieldRow>
                  <TextField name="email" label="Email for questions" inputMode="email" />
                  <TextField name="termsDays" label="Days to pay on account" inputMode="numeric" />
                  <TextField name="bsb" label="BSB" inputMode="numeric" />
                  <TextField name="accountNumber" label="Account number" inputMode="numeric" />
                </FieldRow>
              </EditCard>
            </>
          );
        }}
      </OnlineResult>
    </Page>
  );
}
