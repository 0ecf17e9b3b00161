import { useState } from 'react';
import { attachCreditPhoto, disposeOfPacks } from '#domain/deliveries/afterwards';
import { type CreditRequest, creditText, isSetAside } from '#domain/orders/public';
import { OperationDialog } from '../../app/operation-dialog';
import { Button } from '../../ui/button';
import { ChoiceField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { Capture } from '../files/public';

const DISPOSALS = [
  { value: 'returned', label: 'Returned to the supplier' },
  { value: 'destroyed', label: 'Destroyed' },
];

export function CreditActions({ credit, hasPhoto }: { credit: CreditRequest; hasPhoto: boolean }) {
  const [disposing, setDisposing] = useState(false);
  const creditId = credit.id;
  return (
    <>
      {credit.status === 'open' && !hasPhoto && (
        <Notice tone="warning">
          Add a photo of {credit.problem === 'short' ? 'the open box and its packing slip' : 'the packs'}, for the store
          to decide by.
        </Notice>
      )}
      {credit.status === 'open' && (
        <Capture
          kind="photo"
          purpose="delivery"
          subject={credit.name}
          intentFor={(file) => ({ command: attachCreditPhoto, payload: { creditId, file } })}
        />
      )}
      {isSetAside(credit) && <Button onClick={() => setDisposing(true)}>It has been returned or destroyed</Button>}
      {disposing && (
        <OperationDialog
          title="Set-aside stock"
          subtitle={creditText(credit)}
          submitLabel="Save"
          draft={`disposal/${creditId}`}
          defaults={{ disposal: '' }}
          command={disposeOfPacks}
          toPayload={({ disposal }) => ({ creditId, disposal })}
          onClose={() => setDisposing(false)}
        >
          <ChoiceField name="disposal" label="What was done with it" options={DISPOSALS} />
        </OperationDialog>
      )}
    </>
  );
}
