import { useParams } from 'react-router';
import * as contracts from '#domain/prices/contracts';
import { usePathTo } from '../../../app/context';
import { Archive, DeskCard, useDeskDialog } from '../../../app/desk';
import { AddLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { ButtonLink } from '../../../ui/button';
import { MAYBE, maybe, NUMBER, TEXT, TICK } from '../../../ui/codecs';
import { FieldRow, SelectField, TextField, TickField } from '../../../ui/fields';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { RecordTable } from '../../../ui/record-list';
import { Section } from '../../../ui/states';
import { CoordinateFields, RecordPicker } from '../../store/public';
import { ADJUSTMENT_COLUMNS, editAdjustment } from './adjustment-columns';
import { targetedForm, TargetFields } from './reduction-form';

const ACCOUNT = {
  edits: { noun: 'account', create: contracts.updateAccount, update: contracts.updateAccount },
  codecs: {
    accountLevelId: MAYBE,
    custodianId: MAYBE,
    doctorApprovalFlowEnabled: TICK,
    onAccount: TICK,
    posEnabled: TICK,
    latitude: maybe(NUMBER),
    longitude: maybe(NUMBER),
  },
};

function Terms({ account }: { account: contracts.ShownAccount }) {
  const { prescribers, custodianId } = account;
  const departed =
    custodianId && !prescribers.some(({ id }) => id === custodianId)
      ? [{ id: custodianId, name: 'Someone who has left' }]
      : [];
  return (
    <DeskCard form={ACCOUNT} record={account}>
      {departed.length > 0 && (
        <Notice tone="warning">Its custodian no longer prescribes at this clinic. Choose another.</Notice>
      )}
      <FieldRow>
        <RecordPicker kind="level" name="accountLevelId" label="Account level" optional />
        <SelectField
          name="custodianId"
          label="Custodian"
          optional
          blank="None"
          options={[...prescribers, ...departed].map(({ id, name }) => ({ value: id, label: name }))}
          hint="A verified prescriber who works there. In Queensland, prescription stock cannot be bought without one."
        />
      </FieldRow>
      <div>
        <TickField
          name="doctorApprovalFlowEnabled"
          label="A doctor approves its orders"
          hint="Payment is taken only after that."
        />
        <TickField name="onAccount" label="It may pay on account" hint="Otherwise it pays by card at checkout." />
        <TickField name="posEnabled" label="It uses the point of sale" />
      </div>
      <CoordinateFields />
    </DeskCard>
  );
}

const NONE = <p className="card px-4 py-3 text-muted">None.</p>;
const LIMITATION = targetedForm(contracts.limitations, { reason: TEXT });

function Limitations({ clinicId }: { clinicId: string }) {
  const query = useApi(contracts.listLimitations, { clinicId });
  const { addButton, editButton, dialog } = useDeskDialog(
    LIMITATION,
    query.data?.items,
    <>
      <TargetFields variants={false} />
      <TextField
        name="reason"
        label="Reason"
        optional
        hint="Shown beside anything of this that is already in a cart."
      />
    </>,
    { clinicId },
  );
  return (
    <Section
      title="Store limitations"
      note="What this clinic cannot see or buy."
      actions={addButton('Add a limitation')}
    >
      <OnlineResult query={query}>
        {({ items }) =>
          items.length === 0 ? (
            NONE
          ) : (
            <RecordTable
              label="Store limitations"
              items={items}
              columns={{ 'Kept from': ({ targetName }) => targetName, Reason: ({ reason }) => reason }}
              actions={(limitation) => (
                <>
                  {editButton(limitation, limitation.targetName)}
                  <Archive
                    edits={contracts.limitations}
                    record={{ ...limitation, name: `the limitation on ${limitation.targetName}` }}
                  />
                </>
              )}
            />
          )
        }
      </OnlineResult>
      {dialog}
    </Section>
  );
}

function Adjustments({ clinicId }: { clinicId: string }) {
  const add = (
    <AddLink screen="price-adjustment-add" values={{ clinicId }}>
      Add an adjustment
    </AddLink>
  );
  return (
    <Section title="Price adjustments" note="Where one applies, the account level does not." actions={add}>
      <OnlineResult query={useApi(contracts.listAllAdjustments, { clinicId })}>
        {({ items }) =>
          items.length === 0 ? (
            NONE
          ) : (
            <RecordTable
              label="Price adjustments"
              items={items}
              columns={ADJUSTMENT_COLUMNS}
              actions={editAdjustment}
            />
          )
        }
      </OnlineResult>
    </Section>
  );
}

export default function AccountPage() {
  const { id = '' } = useParams();
  const query = useApi(contracts.getAccount, { id });
  const preview = <ButtonLink to={usePathTo()('price-preview', { clinicId: id })}>Preview its prices</ButtonLink>;
  return (
    <Page
      title={query.data?.name}
      subtitle={query.data && `${query.data.organisationName}, ${query.data.state}`}
      actions={query.data && preview}
    >
      <OnlineResult holdsForm query={query}>
        {(account) => (
          <div className="space-y-8">
            <Terms account={account} />
            <Adjustments clinicId={id} />
            <Limitations clinicId={id} />
          </div>
        )}
      </OnlineResult>
    </Page>
  );
}
