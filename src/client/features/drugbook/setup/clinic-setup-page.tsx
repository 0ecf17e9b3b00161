import { Check, Plus, Upload } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { completeSetup, offerPrescriber, setWitnessRule, stockMedicine } from '#domain/drugbook/setup';
import { formatInstant } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { formatQuantity } from '#domain/kernel/quantity';
import { useCan, useClinic, usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useQuickSave } from '../../../app/use-save';
import { Button, ButtonLink } from '../../../ui/button';
import { Tick } from '../../../ui/fields';
import { Badge, Notice } from '../../../ui/notice';
import { Progress, Section } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { EntryDialogs, useEntryDialogs } from '../entry-dialogs';
import { type Stock, stocked } from '../stock';
import { stockScreen } from '../stock-screen';
import { CustomMedicineDialog, PrescriberDialog } from './custom-dialogs';

const ImportDialog = lazy(() => import('./import-dialog'));

const ROW = 'flex min-h-16 items-center justify-between gap-3 px-4 py-2';

function Medicines({ stock }: { stock: Stock }) {
  const save = useQuickSave();
  const [adding, setAdding] = useState(false);
  const pathTo = usePathTo();
  const add = useCan()('medicines.customise') && (
    <>
      <ButtonLink look="quiet" to={pathTo('custom-products')}>
        Edit custom products
      </ButtonLink>
      <Button icon={Plus} onClick={() => setAdding(true)}>
        Custom medicine
      </Button>
    </>
  );
  return (
    <Section title="1. Medicines" note="Tick those that this clinic keeps." actions={add}>
      <div className="card grid gap-x-6 px-4 py-2 md:grid-cols-2">
        {stock.medicines.map(({ id, name, ingredient, strength, schedule, organisationId, register }) => (
          <Tick
            key={id}
            label={organisationId === PLATFORM_ID ? name : `${name} (custom)`}
            detail={`${ingredient} · ${strength} · ${schedule}`}
            checked={register?.active ?? false}
            onChange={(event) => save(stockMedicine, { medicineId: id, active: event.target.checked })}
          />
        ))}
        {stock.medicines.length === 0 && (
          <p className="py-3 text-muted">No medicines are listed yet. Add a custom one.</p>
        )}
      </div>
      {adding && <CustomMedicineDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}

function Prescribers({ stock }: { stock: Stock }) {
  const save = useQuickSave();
  const [adding, setAdding] = useState(false);
  const withAccounts = stock.prescribers.filter(
    ({ id }) => !stock.customPrescribers.some((custom) => custom.id === id),
  );
  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      Prescriber
    </Button>
  );
  return (
    <Section title="2. Prescribers" note="Whose scripts doses are given under." actions={add}>
      <ul className="card divide-y divide-line">
        {withAccounts.map(({ id, name }) => (
          <li key={id} className={ROW}>
            {name} <Badge>Works at this clinic</Badge>
          </li>
        ))}
        {stock.customPrescribers.map(({ id, name, ahpraNumber, phone, active }) => (
          <li key={id} className={ROW}>
            <span className="min-w-0">
              {name} {!active && <Badge>Archived</Badge>}
              <span className="block text-muted">{[ahpraNumber, phone].filter(Boolean).join(' · ')}</span>
            </span>
            <Button
              aria-label={`${active ? 'Archive' : 'Restore'} ${name}`}
              onClick={() => save(offerPrescriber, { prescriberId: id, active: !active })}
            >
              {active ? 'Archive' : 'Restore'}
            </Button>
          </li>
        ))}
        {withAccounts.length + stock.customPrescribers.length === 0 && (
          <li className={`${ROW} text-muted`}>None yet.</li>
        )}
      </ul>
      {adding && <PrescriberDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}

function OpeningBalances({ stock }: { stock: Stock }) {
  const url = useUrlState();
  const { record } = useEntryDialogs();
  const importer = (
    <Button icon={Upload} onClick={() => url.set({ import: 'stock' })}>
      Import a CSV file
    </Button>
  );
  return (
    <Section
      title="3. Opening balances"
      note="What is on the shelf as the register starts, batch by batch."
      actions={importer}
    >
      <ul className="card divide-y divide-line">
        {stocked(stock).map(({ id, name, unit, register }) => (
          <li key={id} className={ROW}>
            <span className="min-w-0">
              {name}
              <span className="block text-muted">
                {register?.lineCount
                  ? `${formatQuantity(register.balance, unit)} in the register`
                  : 'Nothing entered yet'}
              </span>
            </span>
            <Button className="shrink-0" aria-label={`Add a batch of ${name}`} onClick={() => record('opening', id)}>
              Add a batch
            </Button>
          </li>
        ))}
        {stocked(stock).length === 0 && (
          <li className={`${ROW} text-muted`}>Tick a medicine above, or import a file.</li>
        )}
      </ul>
      <Suspense>
        {url.get('import') && <ImportDialog stock={stock} onClose={() => url.set({ import: undefined })} />}
      </Suspense>
    </Section>
  );
}

function Finish({ stock }: { stock: Stock }) {
  const save = useQuickSave();
  const manages = useCan()('drugbook.manage');
  const { timeZone } = useClinic();
  const pathTo = usePathTo();
  const { settings } = stock;
  return (
    <Section title="4. Finish">
      <div className="card px-4 py-2">
        <Tick
          label="Require a witness for S4 discards and corrections"
          detail={`S8 medicines always need one.${manages ? '' : ' Only a clinic manager can change this.'}`}
          disabled={!manages}
          checked={settings?.witnessForS4 ?? false}
          onChange={(event) => save(setWitnessRule, { witnessForS4: event.target.checked })}
        />
      </div>
      {settings?.completedAt ? (
        <Notice
          tone="success"
          title="Set-up is finished"
          actions={<ButtonLink to={pathTo('drugbook')}>Open the drugbook</ButtonLink>}
        >
          {settings.completedByName} finished it on {formatInstant(settings.completedAt, timeZone)}. You can still
          change anything here.
        </Notice>
      ) : (
        <div className="flex flex-wrap items-center gap-3">
          <Button look="primary" icon={Check} onClick={() => save(completeSetup, {})}>
            Finish set-up
          </Button>
          <p className="text-muted">A medicine with no opening balance starts at zero.</p>
        </div>
      )}
    </Section>
  );
}

function ClinicSetupPage({ stock }: { stock: Stock }) {
  const { percentage } = stock.progress;
  return (
    <Page subtitle={`${useClinic().name} · ${percentage}% done`}>
      <Progress label="Set-up progress" percentage={percentage} />
      <Medicines stock={stock} />
      <Prescribers stock={stock} />
      <OpeningBalances stock={stock} />
      <Finish stock={stock} />
      <EntryDialogs stock={stock} />
    </Page>
  );
}

export default stockScreen(ClinicSetupPage);
