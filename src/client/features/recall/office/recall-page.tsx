import { PackageSearch, PackageX, Search, SearchX } from 'lucide-react';
import { useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { countOf } from '#domain/kernel/text';
import { exportBatchTrace, listRecalls, traceBatch } from '#domain/recall/contracts';
import { useCan, usePathTo, useWorkspace } from '../../../app/context';
import { DownloadButton } from '../../../ui/download-button';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { TextField, type Values } from '../../../ui/fields';
import { Pagination, SelectFilter } from '../../../ui/list-controls';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { Empty, Section } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { RecallDialog } from './dialogs';
import { RecallList } from './recall-list';
import { RecipientsTable, StockTable } from './trace-tables';

function BatchForm({ batch }: { batch: string }) {
  const form = useForm<Values>({ defaultValues: { batch } });
  const navigate = useNavigate();
  const pathTo = usePathTo();
  const submit = form.handleSubmit((values) => navigate(pathTo('recall', { batch: values.batch?.trim() })));
  return (
    <FormProvider {...form}>
      <form
        className="grid max-w-md grid-cols-[minmax(0,1fr)_auto] items-end gap-2"
        onSubmit={(event) => void submit(event)}
      >
        <TextField
          name="batch"
          label="Batch"
          maxLength={60}
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
        />
        <Button type="submit" look="primary" icon={Search}>
          Trace
        </Button>
      </form>
    </FormProvider>
  );
}

const SHOW = [
  { value: '', label: 'Everyone' },
  { value: 'false', label: 'Still to contact' },
  { value: 'true', label: 'Contacted' },
];

function Trace({ batch }: { batch: string }) {
  const url = useUrlState();
  const can = useCan();
  const mayRecall = useWorkspace().clinic !== undefined && can('drugbook.manage') && can('patients.manage');
  const [recalling, setRecalling] = useState(false);
  const wanted = { batch, medicineId: url.get('medicine') };
  const contacted = (['true', 'false'] as const).find((one) => one === url.get('contacted'));
  const query = useApi(traceBatch, { ...wanted, contacted, page: url.page }, { keep: true });
  return (
    <OnlineResult query={query}>
      {({ items, total, patients, medicines, stock, recalls, unnamedDoses, ...found }) => {
        const medicineId = wanted.medicineId ?? (medicines.length === 1 ? medicines[0]?.medicineId : undefined);
        const recalled = recalls.some((recall) => !recall.liftedAt && recall.medicineId === medicineId);
        return (
          <div className="space-y-6">
            <div className="flex flex-wrap gap-2 empty:hidden">
              {mayRecall && !recalled && (
                <Button look="danger" icon={PackageX} onClick={() => setRecalling(true)}>
                  Recall this batch
                </Button>
              )}
              {medicines.length > 0 && (
                <DownloadButton contract={exportBatchTrace} input={wanted}>
                  Download CSV
                </DownloadButton>
              )}
            </div>
            {recalls.length > 0 && <RecallList recalls={recalls} />}
            {medicines.length > 1 && (
              <Notice tone="warning">
                More than one medicine has this batch number:{' '}
                {medicines.map(({ medicineName }) => medicineName).join(', ')}.
              </Notice>
            )}
            {unnamedDoses > 0 && (
              <Notice
                tone="warning"
                title={`${countOf(unnamedDoses, 'emergency dose names', 'emergency doses name')} no patient yet`}
              >
                Complete the entry under Adverse events, and the patient joins this list.
              </Notice>
            )}
            {medicines.length === 0 ? (
              <Empty icon={SearchX} title={`None of your clinics has had batch ${batch}`}>
                Check the number. Capitals and spaces do not matter.
              </Empty>
            ) : (
              <Section
                title="Patients"
                note={`${countOf(patients, 'patient')} received it, and ${countOf(found.contacted, 'has', 'have')} been contacted. Doses still on an offline device are not here yet.`}
              >
                {patients > 0 && <SelectFilter name="contacted" label="Show" value={contacted ?? ''} options={SHOW} />}
                {items.length > 0 && <RecipientsTable batch={batch} recipients={items} />}
                <Pagination total={total} />
              </Section>
            )}
            {stock.length > 0 && (
              <Section title="What remains">
                <StockTable stock={stock} />
              </Section>
            )}
            {recalling && <RecallDialog batch={batch} medicineId={medicineId} onClose={() => setRecalling(false)} />}
          </div>
        );
      }}
    </OnlineResult>
  );
}

function Recalls() {
  const query = useApi(listRecalls, { page: useUrlState().page }, { keep: true });
  return (
    <OnlineResult query={query}>
      {({ items, total }) =>
        total === 0 ? (
          <Empty icon={PackageSearch} title="No batch has been recalled">
            Enter a batch to see who received it and what remains.
          </Empty>
        ) : (
          <Section title="Recalls">
            <RecallList recalls={items} />
            <Pagination total={total} />
          </Section>
        )
      }
    </OnlineResult>
  );
}

export default function RecallPage() {
  const batch = useUrlState().get('batch')?.trim() ?? '';
  return (
    <Page subtitle="Who received a batch and what remains, across your clinics">
      <div key={batch} className="space-y-6">
        <BatchForm batch={batch} />
        {batch ? <Trace batch={batch} /> : <Recalls />}
      </div>
    </Page>
  );
}
