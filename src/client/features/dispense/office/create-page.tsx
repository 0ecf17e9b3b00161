import { FileX } from 'lucide-react';
import { useState } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { v4 as newId } from 'uuid';
import * as z from 'zod';
import { PAGE_LIMIT } from '#domain/api/lists';
import {
  createDispenseRequest,
  type DispensableScript,
  getDispenseFees,
  listDispensableScripts,
} from '#domain/dispense/contracts';
import { feesFor } from '#domain/dispense/fees';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { exceeds, formatQuantity, movedQuantity } from '#domain/kernel/quantity';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { LoadingPage, WithClinic } from '../../../app/clinic-page';
import { useClinic, usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { readNow, useLocal } from '../../../data/use-local';
import { Button, ButtonLink } from '../../../ui/button';
import { FieldRow, NoteField, type Values } from '../../../ui/fields';
import { submitForm } from '../../../ui/form-dialog';
import { ErrorSummary } from '../../../ui/form-errors';
import { OnlineResult } from '../../../ui/online-result';
import { QuantityField } from '../../../ui/quantity-field';
import { Empty, Section } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { useUrlState } from '../../../ui/url-state';
import { ChosenPatientBanner, PatientPicker } from '../../patients/public';
import { FeeFacts } from './request-parts';

const fieldOf = (script: DispensableScript, medicineId: string) => `${script.id}_${medicineId}`;

const ScriptFields = ({ script }: { script: DispensableScript }) => (
  <fieldset aria-label={`Script ${script.reference}`} className="card min-w-0 space-y-3 p-4">
    <p>
      <strong className="mr-2 font-semibold">{script.reference}</strong>{' '}
      <span className="text-muted">
        {script.prescriberName} · {countOf(script.treatmentsLeft, 'treatment')} left
        {script.expiresOn && ` · expiry ${formatDay(script.expiresOn)}`}
      </span>
    </p>
    <FieldRow>
      {script.medicines.map(({ medicineId, medicineName, unit, perTreatment, available }) => (
        <QuantityField
          key={medicineId}
          name={fieldOf(script, medicineId)}
          label={medicineName}
          unit={unit}
          hint={`${formatQuantity(perTreatment, unit)} a treatment. Up to ${formatQuantity(available, unit)} can be requested.`}
        />
      ))}
    </FieldRow>
  </fieldset>
);

function CreateForm({ today }: { today: string }) {
  const { id: clinicId, name } = useClinic();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const form = useForm<Values>({ defaultValues: { patientId: useUrlState().get('patientId') ?? '', note: '' } });
  const typed = useWatch({ control: form.control });
  const { patientId = '' } = typed;
  const [id] = useState(() => newId());
  const create = useApiAction(createDispenseRequest);
  const schedule = useApi(getDispenseFees, {}).data;
  const query = useApi(
    listDispensableScripts,
    { patientId, clinicId, limit: PAGE_LIMIT },
    { enabled: Boolean(patientId) },
  );
  const asked = (query.data?.items ?? [])
    .flatMap((script) =>
      script.medicines.map((one) => ({ ...one, scriptId: script.id, field: fieldOf(script, one.medicineId) })),
    )
    .filter(({ field }) => typed[field]?.trim());
  const fees = schedule && asked.length > 0 ? feesFor(schedule, asked.length) : undefined;

  async function submit(values: Values): Promise<void> {
    // A retry after a lost answer sees the allowance that its own first try took, and is left to the server.
    const within = ({ available, unit }: (typeof asked)[number]) =>
      movedQuantity.refine(
        (amount) => create.isError || !exceeds(amount, available),
        `Enter at most ${formatQuantity(available, unit)}.`,
      );
    parseOrRefuse(z.object(Object.fromEntries(asked.map((one) => [one.field, within(one)]))), values);
    const items = asked.map(({ scriptId, medicineId, field }) => ({
      scriptId,
      medicineId,
      quantity: values[field] ?? '',
    }));
    await create.mutateAsync({ id, clinicId, patientId, items, note: values.note, fees });
    announce({ tone: 'success', title: 'Request sent' });
    await navigate(pathTo('dispense-request', { requestId: id }));
  }

  return (
    <Page subtitle={`For delivery to ${name}`}>
      <FormProvider {...form}>
        <form
          noValidate
          className="max-w-3xl space-y-4"
          onSubmit={(event) => {
            event.preventDefault();
            void submitForm(form, submit);
          }}
        >
          <ErrorSummary title="This has not been sent" />
          {patientId && (
            <div className="card overflow-hidden *:border-b-0">
              <ChosenPatientBanner today={today} />
            </div>
          )}
          <PatientPicker today={today} />
          {patientId && (
            <OnlineResult query={query}>
              {({ items }) =>
                items.length === 0 ? (
                  <Empty
                    icon={FileX}
                    title="This patient has no valid script"
                    action={<ButtonLink to={pathTo('patient', { patientId })}>Open the patient’s record</ButtonLink>}
                  >
                    Stock is dispensed against a script that a prescriber has signed or confirmed.
                  </Empty>
                ) : (
                  <>
                    {items.map((script) => (
                      <ScriptFields key={script.id} script={script} />
                    ))}
                    <NoteField name="note" label="Note" optional />
                    {fees && (
                      <Section title="Fees" note="These do not include the price of the medicines.">
                        <FeeFacts fees={fees} />
                      </Section>
                    )}
                    <Button type="submit" look="primary" disabled={form.formState.isSubmitting}>
                      Send request
                    </Button>
                  </>
                )
              }
            </OnlineResult>
          )}
        </form>
      </FormProvider>
    </Page>
  );
}

function CreatePage() {
  const { timeZone } = useClinic();
  const now = useLocal(readNow, []);
  return now ? <CreateForm today={dayIn(now, timeZone)} /> : <LoadingPage />;
}

export default function CreateScreen() {
  return (
    <WithClinic>
      <CreatePage />
    </WithClinic>
  );
}
