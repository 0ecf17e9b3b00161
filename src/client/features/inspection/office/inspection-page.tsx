import { Download } from 'lucide-react';
import { FormProvider, useForm } from 'react-hook-form';
import { exportInspectionPack } from '#domain/inspection/contracts';
import { addDays, type Day, dayIn, monthsAfter } from '#domain/kernel/dates';
import { fromDayFirst, toDayFirst } from '#domain/kernel/typed-dates';
import { LoadingPage, WithClinic } from '../../../app/clinic-page';
import { useClinic } from '../../../app/context';
import { Page } from '../../../app/page';
import { useSyncStatus } from '../../../app/shell/sync-status';
import { download } from '../../../data/use-api';
import { readNow, useLocal } from '../../../data/use-local';
import { Button } from '../../../ui/button';
import { Facts } from '../../../ui/facts';
import { FieldRow, TextField, TickField, type Values } from '../../../ui/fields';
import { submitForm } from '../../../ui/form-dialog';
import { ErrorSummary } from '../../../ui/form-errors';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/states';

const CONTENTS: [string, string][] = [
  ['Summary', 'The register’s verification, and counts of what follows'],
  ['Drug register', 'Every line in the period, as PDF and CSV'],
  ['Scripts', 'The script behind each dose, with a copy of each script'],
  ['Stocktakes', 'A report of each one started in the period'],
  ['Discrepancies', 'Those opened in the period or still unsettled, with their history'],
  ['Fridge log', 'Every reading, with those out of range marked'],
  ['Staff', 'Ahpra numbers, and registration and insurance dates'],
];

function PackForm({ today }: { today: Day }) {
  const { id: clinicId, name } = useClinic();
  const { unsent } = useSyncStatus();
  const form = useForm<Values>({
    defaultValues: {
      startDate: toDayFirst(addDays(monthsAfter(today, -3), 1)),
      endDate: toDayFirst(today),
      masked: '',
    },
  });
  const gather = ({ startDate = '', endDate = '', masked }: Values) =>
    download(exportInspectionPack, {
      clinicId,
      startDate: fromDayFirst(startDate),
      endDate: fromDayFirst(endDate),
      maskPatients: masked ? 'true' : undefined,
    });
  const busy = form.formState.isSubmitting;
  return (
    <Page subtitle={`The records of ${name}, in one ZIP file`}>
      <FormProvider {...form}>
        <form
          noValidate
          className="card max-w-2xl space-y-4 p-4"
          onSubmit={(event) => {
            event.preventDefault();
            void submitForm(form, gather);
          }}
        >
          <ErrorSummary title="Nothing was downloaded" />
          {unsent > 0 && <Notice tone="warning">This device has unsent work, which the pack will not include.</Notice>}
          <FieldRow>
            <TextField name="startDate" label="First day" inputMode="numeric" />
            <TextField name="endDate" label="Last day" inputMode="numeric" />
          </FieldRow>
          <TickField name="masked" label="Show patients by initials only, and leave out copies of scripts" />
          <Button type="submit" look="primary" icon={Download} disabled={busy} aria-busy={busy}>
            {busy ? 'Gathering…' : 'Download the pack'}
          </Button>
        </form>
      </FormProvider>
      <Section title="What it holds">
        <Facts facts={CONTENTS} />
      </Section>
    </Page>
  );
}

function InspectionPage() {
  const { timeZone } = useClinic();
  const now = useLocal(readNow, []);
  return now ? <PackForm today={dayIn(now, timeZone)} /> : <LoadingPage />;
}

export default function InspectionScreen() {
  return (
    <WithClinic>
      <InspectionPage />
    </WithClinic>
  );
}
