import { Eye, Mail } from 'lucide-react';
import { useEffect, useState } from 'react';
import { requestAftercare } from '#domain/aftercare/commands';
import { type Delivery, getAftercare, getAftercarePdf } from '#domain/aftercare/contracts';
import { aftercareRequests, aftercareSettings, aftercareTemplates } from '#domain/aftercare/records';
import { buildSheet } from '#domain/aftercare/sheet';
import { formatInstant } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { clinics } from '#domain/network/public';
import { getEmailAttachment } from '#domain/notifications/public';
import type { Patient } from '#domain/patients/public';
import { doses, type Treatment, treatmentEvents, treatments } from '#domain/treatments/public';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import type { Tables } from '../../data/device-database';
import { readRow, readRows } from '../../data/local-reads';
import { useApi } from '../../data/use-api';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Badge, Notice, type Tone } from '../../ui/notice';
import { DownloadButton } from '../../ui/download-button';
import { Loading } from '../../ui/states';
import { SheetDialog } from './sheet-dialog';

const DELIVERIES: Record<Delivery | 'unsynced' | 'unknown', [Tone, string]> = {
  unsynced: ['warning', 'Goes when this device syncs'],
  unknown: ['neutral', 'With the server'],
  waiting: ['neutral', 'Sending'],
  sent: ['success', 'Sent'],
  'in-mailbox': ['success', 'In the demo mailbox'],
  refused: ['danger', 'No such address'],
  'no-mail-server': ['danger', 'Not sent: no mail server is set up'],
};

const CHECK_EVERY = 5000;

async function readAftercare(tables: Tables, { id, organisationId, clinicId }: Treatment) {
  const owners: ['organisationId', string, string] = ['organisationId', organisationId, PLATFORM_ID];
  return {
    chart: await readRow(tables, treatments, id),
    clinic: await readRow(tables, clinics, clinicId),
    doses: await readRows(tables, doses, ['treatmentId', id]),
    events: await readRows(tables, treatmentEvents, ['treatmentId', id]),
    requests: await readRows(tables, aftercareRequests, ['treatmentId', id]),
    templates: await readRows(tables, aftercareTemplates, owners),
    settings: await readRows(tables, aftercareSettings, owners),
  };
}

/** The device builds the sheet of a chart that it holds. The server tells of older charts, and of how each email fared. */
function useAftercare(treatment: Treatment, patient: Patient) {
  const here = useClinic();
  const local = useLocal((tables) => readAftercare(tables, treatment), [treatment.id]);
  const synced = local?.requests.filter(({ pending }) => !pending) ?? [];
  const enabled = local !== undefined && (!local.chart || synced.length > 0);
  const { data, refetch } = useApi(getAftercare, { id: treatment.id }, { enabled });
  const told = data?.emails ?? [];
  const unsettled = synced.some(
    ({ id }) => (told.find((email) => email.id === id)?.delivery ?? 'waiting') === 'waiting',
  );
  useEffect(() => {
    const timer = unsettled ? setInterval(() => void refetch(), CHECK_EVERY) : undefined;
    return () => clearInterval(timer);
  }, [unsettled, refetch]);
  if (!local) return undefined;

  const untold = local.requests.filter(({ id }) => !told.some((email) => email.id === id));
  const emails = [
    ...told,
    ...untold.map((one) => ({ ...one, delivery: one.pending ? ('unsynced' as const) : ('unknown' as const) })),
  ].toSorted((a, b) => a.requestedAt.localeCompare(b.requestedAt));
  const lastAt = emails.at(-1)?.requestedAt;
  return {
    emails,
    sheet: local.chart ? buildSheet({ ...local, clinic: local.clinic ?? here, patient, treatment }) : data?.sheet,
    doseIds: local.doses.filter(({ active }) => active).map(({ id }) => id),
    unsynced: [local.chart, ...local.doses].some((row) => row?.pending),
    outdated: local.events.some(
      ({ kind, at }) => lastAt && at > lastAt && ['dose', 'amended', 'withdrawn'].includes(kind),
    ),
  };
}

export default function AftercarePanel({ treatment, patient }: { treatment: Treatment; patient: Patient }) {
  const { timeZone } = useClinic();
  const aftercare = useAftercare(treatment, patient);
  const [open, setOpen] = useState<'sheet' | 'email'>();
  if (!aftercare) return <Loading />;
  if (treatment.status === 'cancelled') return <p className="text-muted">A cancelled treatment has no aftercare.</p>;
  const { sheet, emails, doseIds, unsynced, outdated } = aftercare;
  const close = () => setOpen(undefined);
  const noDoses = { code: 'no_doses', message: 'No dose is charted yet, so the sheet names no product.' };
  return (
    <div className="card space-y-3 p-4">
      <div className="flex flex-wrap items-center gap-2">
        <p className="min-w-0 flex-1 basis-56">
          {sheet
            ? sheet.products.map(({ name, total }) => `${name}: ${total}`).join('; ') ||
              'General advice only, until a dose is charted.'
            : 'This older sheet needs the network.'}
          {unsynced && <span className="block text-muted">The PDF is ready once this chart has synced.</span>}
        </p>
        <Button icon={Eye} disabled={!sheet} onClick={() => setOpen('sheet')}>
          Preview
        </Button>
        <DownloadButton
          aria-label="Aftercare PDF"
          disabled={unsynced}
          contract={getAftercarePdf}
          input={{ id: treatment.id }}
        >
          PDF
        </DownloadButton>
        <Button
          look={emails.length === 0 || outdated ? 'primary' : 'secondary'}
          icon={Mail}
          onClick={() => setOpen('email')}
        >
          Email aftercare{emails.length > 0 && ' again'}
        </Button>
      </div>
      {outdated && <Notice tone="warning">The doses have changed since the last email was asked for.</Notice>}
      {sheet && !sheet.hasAfterHours && (
        <Notice tone="warning">The sheet gives no after-hours contact. A manager can add one under Aftercare.</Notice>
      )}
      <ul aria-label="Aftercare emails" className="divide-y divide-line border-t border-line empty:hidden">
        {emails.map(({ id, email, requestedAt, requestedByName, delivery }) => (
          <li key={id} className="flex flex-wrap items-center gap-2 py-2 last:pb-0">
            <p className="min-w-0 flex-1 basis-56">
              {email} <Badge tone={DELIVERIES[delivery][0]}>{DELIVERIES[delivery][1]}</Badge>
              <span className="block text-muted">
                {requestedByName}, {formatInstant(requestedAt, timeZone)}
              </span>
            </p>
            {(delivery === 'sent' || delivery === 'in-mailbox') && (
              <DownloadButton look="quiet" contract={getEmailAttachment} input={{ id }}>
                As sent
              </DownloadButton>
            )}
          </li>
        ))}
      </ul>
      {open === 'sheet' && sheet && <SheetDialog sheet={sheet} onClose={close} />}
      {open === 'email' && (
        <OperationDialog
          title="Email aftercare"
          subtitle={sheet?.patientName}
          submitLabel="Send"
          draft={`aftercare/${treatment.id}`}
          defaults={{ email: patient.email ?? '' }}
          command={requestAftercare}
          toPayload={({ email }) => ({ treatmentId: treatment.id, email, doseIds })}
          warn={() => (sheet?.products.length === 0 ? [noDoses] : [])}
          onClose={close}
        >
          <TextField
            name="email"
            label="Email address"
            inputMode="email"
            autoCapitalize="none"
            hint="The sheet goes as a PDF. With no network, it goes when this device next syncs."
          />
        </OperationDialog>
      )}
    </div>
  );
}
