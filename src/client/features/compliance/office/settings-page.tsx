import { FormProvider, useForm } from 'react-hook-form';
import type { Cadence } from '#domain/compliance/records';
import * as contracts from '#domain/compliance/setup-contracts';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { SelectField, TextField, Tick, type Values } from '../../../ui/fields';
import { submitForm } from '../../../ui/form-dialog';
import { explain } from '../../../ui/explain';
import { ErrorSummary } from '../../../ui/form-errors';
import { Pagination, SearchFilter, Tabs } from '../../../ui/list-controls';
import { OnlineResult } from '../../../ui/online-result';
import { Section } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { useUrlState } from '../../../ui/url-state';
import { ChecklistEditor } from './checklist-editor';

const LENGTHS = [1, 2, 3, 4, 6, 12].map((months) => ({
  value: String(months),
  label: months === 1 ? 'Every month' : `Every ${months} months`,
}));

function CadenceForm({ cadence }: { cadence: Cadence }) {
  const defaultValues = Object.fromEntries(Object.entries(cadence).map(([name, value]) => [name, String(value)]));
  const form = useForm<Values>({ defaultValues });
  const save = useApiAction(contracts.setCadence);
  async function submit({ everyMonths = '', dueDay = '', remindDaysBefore = '' }: Values): Promise<void> {
    await save.mutateAsync({ everyMonths, dueDay, remindDaysBefore });
    announce({ tone: 'success', title: 'Saved', detail: 'Tablets take it up at their next sync.' });
  }
  return (
    <FormProvider {...form}>
      <form
        noValidate
        className="card max-w-xl space-y-4 p-4"
        onSubmit={(event) => {
          event.preventDefault();
          void submitForm(form, submit);
        }}
      >
        <ErrorSummary />
        <SelectField name="everyMonths" label="How often" options={LENGTHS} hint="Counted from January." />
        <TextField
          name="dueDay"
          label="Due on day"
          inputMode="numeric"
          hint="Of the period’s last month, from 1 to 28."
        />
        <TextField
          name="remindDaysBefore"
          label="Days of notice"
          inputMode="numeric"
          hint="Clinics are reminded this long before, and again once overdue."
        />
        <Button type="submit" look="primary" disabled={save.isPending}>
          Save dates
        </Button>
      </form>
    </FormProvider>
  );
}

const Dates = () => (
  <Section title="Dates" note="A period that has been started keeps its dates.">
    <OnlineResult query={useApi(contracts.getCadence, {})}>
      {(cadence) => <CadenceForm cadence={cadence} />}
    </OnlineResult>
  </Section>
);

function Organisations() {
  const url = useUrlState();
  const query = useApi(
    contracts.listComplianceVisibility,
    { search: url.get('search'), page: url.page },
    { keep: true },
  );
  const change = useApiAction(contracts.setComplianceVisibility);
  const onError = (error: unknown) => announce({ tone: 'danger', title: 'Not changed', detail: explain(error) });
  return (
    <Section
      title="Organisations"
      note="An unticked organisation does not see compliance, is not reminded, and leaves the queue. Its records are kept."
    >
      <SearchFilter label="Organisation" />
      <OnlineResult query={query}>
        {({ items, total }) => (
          <>
            <div className="card px-4 py-2">
              {items.map(({ id, name, isComplianceVisible }) => (
                <Tick
                  key={id}
                  label={name}
                  checked={isComplianceVisible}
                  onChange={() =>
                    change.mutate({ organisationId: id, isComplianceVisible: !isComplianceVisible }, { onError })
                  }
                />
              ))}
              {total === 0 && <p className="py-3 text-muted">No organisations match.</p>}
            </div>
            <Pagination total={total} />
          </>
        )}
      </OnlineResult>
    </Section>
  );
}

const CHECKLIST = { value: 'checklist', label: 'Checklist', Content: ChecklistEditor };
const TABS = [
  CHECKLIST,
  { value: 'dates', label: 'Dates', Content: Dates },
  { value: 'organisations', label: 'Organisations', Content: Organisations },
];

export default function SettingsPage() {
  const shown = useUrlState().get('show');
  const { value, Content } = TABS.find((tab) => tab.value === shown) ?? CHECKLIST;
  return (
    <Page subtitle="What every clinic is asked for, and when.">
      <Tabs name="show" label="Settings" value={value} options={TABS} />
      <Content />
    </Page>
  );
}
