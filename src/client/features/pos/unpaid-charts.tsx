import { DAY, formatInstant, shift } from '#domain/kernel/dates';
import { patientName } from '#domain/patients/public';
import { sales } from '#domain/pos/records';
import { treatments } from '#domain/treatments/public';
import { useClinic } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { pendingRows, readRows } from '../../data/local-reads';
import { readNow, useLocal, useMinute } from '../../data/use-local';
import { ButtonLink } from '../../ui/button';
import { Badge } from '../../ui/notice';
import { Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { readPatient } from '../patients/public';

const DAYS_LISTED = 7;

async function readUnpaid(tables: Tables, clinicId: string) {
  const since = shift(await readNow(tables), -DAYS_LISTED * DAY);
  const isRecent = (one: { clinicId: string; occurredAt: string }) =>
    one.clinicId === clinicId && one.occurredAt >= since;
  const all = [
    ...(await tables.replica(treatments).where('status').anyOf('open', 'signed').filter(isRecent).toArray()),
    ...(await pendingRows(tables, treatments)),
  ];
  const recent = [...new Map(all.map((one) => [one.id, one])).values()].filter(
    (one) => isRecent(one) && (one.status === 'open' || one.status === 'signed'),
  );
  const charged = await readRows(tables, sales, ['treatmentId', ...recent.map(({ id }) => id)]);
  const unpaid = recent.filter(({ id }) => !charged.some(({ treatmentId }) => treatmentId === id));
  return Promise.all(
    unpaid
      .toSorted((a, b) => b.occurredAt.localeCompare(a.occurredAt))
      .map(async (treatment) => ({ treatment, patient: await readPatient(tables, treatment.patientId) })),
  );
}

export function UnpaidCharts() {
  const { id, timeZone } = useClinic();
  const url = useUrlState();
  const unpaid = useLocal((tables) => readUnpaid(tables, id), [id], useMinute());
  if (!unpaid?.length) return null;
  return (
    <Section title="Waiting for payment" note={`Treatments of the last ${DAYS_LISTED} days that have no sale`}>
      <ul className="card divide-y divide-line">
        {unpaid.map(({ treatment, patient }) => {
          const name = patient ? patientName(patient) : 'A patient';
          return (
            <li key={treatment.id} className="flex items-center justify-between gap-3 py-2 pr-2 pl-4">
              <p>
                <span className="font-semibold">{name}</span>{' '}
                {treatment.status === 'open' && <Badge tone="warning">Not signed yet</Badge>}{' '}
                <span className="block text-muted">
                  {treatment.treatmentTypeName}, {formatInstant(treatment.occurredAt, timeZone)}
                </span>
              </p>
              <ButtonLink
                className="shrink-0"
                aria-label={`Take payment: ${name}`}
                to={url.linkWith({ sell: treatment.id })}
              >
                Take payment
              </ButtonLink>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
