import { useState } from 'react';
import { PAGE_LIMIT } from '#domain/api/lists';
import { concernsIn } from '#domain/consent/answers';
import { withdrawForm } from '#domain/consent/commands';
import { getSignedFormPdf, listSignedForms } from '#domain/consent/contracts';
import { newestFirst } from '#domain/consent/in-force';
import { type SignedForm, signedForms } from '#domain/consent/records';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { idsOf, type Patient } from '#domain/patients/public';
import { useCan, useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { readRows, type Shown } from '../../data/local-reads';
import { useApi } from '../../data/use-api';
import { readNow, useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { NoteField } from '../../ui/fields';
import { Badge } from '../../ui/notice';
import { DownloadButton } from '../../ui/download-button';
import { Loading } from '../../ui/states';
import { SignedDialog } from './signed-view';

function WithdrawDialog({ signed, onClose }: { signed: SignedForm; onClose: () => void }) {
  return (
    <OperationDialog
      title="Withdraw consent"
      subtitle={signed.wording.name}
      submitLabel="Withdraw"
      draft={`withdraw-form/${signed.id}`}
      defaults={{ reason: '' }}
      command={withdrawForm}
      toPayload={({ reason }) => ({ signedFormId: signed.id, reason })}
      onClose={onClose}
    >
      <p>The form stays in the record, and no longer counts as consent.</p>
      <NoteField name="reason" label="Reason" />
    </OperationDialog>
  );
}

/** A patient's signed forms, or with `ids` those of one chart. The device has the recent ones, and the server the rest. */
export default function SignedForms({ patient, ids }: { patient: Patient; ids?: readonly (string | null)[] }) {
  const { timeZone } = useClinic();
  const can = useCan();
  const local = useLocal(
    async (tables) => ({
      rows: await readRows(tables, signedForms, ['patientId', ...idsOf(patient)]),
      today: dayIn(await readNow(tables), timeZone),
    }),
    idsOf(patient),
  );
  const held = new Set(local?.rows.map(({ id }) => id));
  const lacking = local !== undefined && (ids?.some((id) => id && !held.has(id)) ?? true);
  const older = useApi(listSignedForms, { patientId: patient.id, limit: PAGE_LIMIT }, { enabled: lacking });
  const [opened, setOpened] = useState<{ signed: SignedForm; Form: typeof SignedDialog }>();
  if (!local) return <Loading />;
  const all: Shown<SignedForm>[] = [...local.rows, ...(older.data?.items.filter(({ id }) => !held.has(id)) ?? [])]
    .filter(({ id }) => !ids || ids.includes(id))
    .toSorted(newestFirst);
  return (
    <div className="space-y-2">
      <ul aria-label="Signed forms" className="card divide-y divide-line px-4">
        {all.map((signed) => {
          const { id, kind, wording, signedOn, validUntil, withdrawnAt, pending } = signed;
          const name = `${wording.name}, ${formatDay(signedOn)}`;
          const lapsed = validUntil < local.today;
          return (
            <li key={id} className="flex flex-wrap items-center gap-x-1 py-2">
              <p className="min-w-0 flex-1 basis-64 space-x-1.5">
                <span className="font-semibold">{wording.name}</span>{' '}
                {withdrawnAt && <Badge tone="danger">Withdrawn</Badge>}
                {concernsIn(signed).length > 0 && <Badge tone="warning">Answers to discuss</Badge>}
                {pending && <Badge>Not synced</Badge>}
                <span className="block text-muted">
                  Signed {formatDay(signedOn)}
                  {validUntil > signedOn &&
                    !withdrawnAt &&
                    `, ${lapsed ? 'lapsed after' : 'until'} ${formatDay(validUntil)}`}
                </span>
              </p>
              {!ids && !withdrawnAt && !lapsed && kind !== 'questionnaire' && can('patients.add') && (
                <Button
                  look="quiet"
                  aria-label={`Withdraw ${name}`}
                  onClick={() => setOpened({ signed, Form: WithdrawDialog })}
                >
                  Withdraw
                </Button>
              )}
              <Button
                look="quiet"
                aria-label={`View ${name}`}
                onClick={() => setOpened({ signed, Form: SignedDialog })}
              >
                View
              </Button>
              <DownloadButton
                look="quiet"
                aria-label={`PDF of ${name}`}
                disabled={pending}
                contract={getSignedFormPdf}
                input={{ id }}
              >
                PDF
              </DownloadButton>
            </li>
          );
        })}
        {all.length === 0 && (
          <li className="py-3 text-muted">No signed forms{lacking && !older.data ? ' on this device' : ''}.</li>
        )}
      </ul>
      {lacking && older.error && <p className="text-muted">Forms that lapsed over 90 days ago need the network.</p>}
      {opened && <opened.Form signed={opened.signed} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
