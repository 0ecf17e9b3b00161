import { dayIn, wallTime } from '#domain/kernel/dates';
import { formatQuantity, isPositive } from '#domain/kernel/quantity';
import { invalidField } from '#domain/kernel/refusal';
import { sidesMeet } from '#domain/treatments/chart';
import type { Chart } from '#domain/treatments/contracts';
import { chartDose } from '#domain/treatments/dosing';
import type { Dose } from '#domain/treatments/records';
import { OperationDialog } from '../../../app/operation-dialog';
import { ChoiceField, type Values } from '../../../ui/fields';
import { QuantityField } from '../../../ui/quantity-field';
import {
  BatchChoice,
  BLANK,
  doseWarnings,
  firstBatchChoice,
  MedicineField,
  medicineIn,
  movementOf,
  type Stock,
  TimeFields,
  useValue,
  withBatch,
} from '../../drugbook/public';
import type { Formulary } from '../../formulary/public';
import { DialogBanner } from '../../patients/public';
import type { ChartContext } from '../read-chart';
import { SiteFields, siteIn } from './site-fields';
import type { Spot } from './site-map';

export interface Charting {
  chart: Chart;
  context: ChartContext;
  stock: Stock;
  formulary: Formulary;
}

const NEW_DOSE = 'new';

/** The stock that the clinic offers at the chosen site, and always the medicine that is chosen. */
export function useOffered({ stock, formulary }: Pick<Charting, 'stock' | 'formulary'>): Stock {
  const [areaId, medicineId] = [useValue('areaId'), useValue('medicineId')];
  return {
    ...stock,
    medicines: stock.medicines.filter(({ id }) => id === medicineId || formulary.offers(id, areaId || undefined)),
  };
}

const at = (spot: Record<keyof Spot, string | null>) => (one: Pick<Dose, 'areaId' | 'side'>) =>
  one.areaId === spot.areaId && sidesMeet(one, spot);

function useHint({ chart, context }: Charting, medicineId: string): string {
  const here = at({ areaId: useValue('areaId'), side: useValue('side') });
  const said = (
    label: string,
    all: readonly Pick<Dose | Chart['plan'][number], 'areaId' | 'side' | 'medicineId' | 'quantity' | 'unit'>[],
  ) => {
    const one = all.find((item) => here(item) && item.medicineId === medicineId);
    return one?.quantity
      ? `${label} ${formatQuantity(one.quantity, one.unit)}${one.side === 'both' ? ' over both sides' : ''}.`
      : [];
  };
  const given = chart.doses.filter(({ active }) => active);
  return [
    said('Planned', chart.plan),
    said('Last time', context.last?.doses ?? []),
    said('Already charted here:', given),
  ]
    .flat()
    .join(' ');
}

function Fields(props: Charting) {
  const { chart, context, formulary } = props;
  const stock = useOffered(props);
  const [lineId, medicineId] = [useValue('lineId'), useValue('medicineId')];
  const entry = context.entries.find(({ id }) => id === lineId);
  const entries = context.entries.map((line) => ({
    value: line.id,
    label: `Yes: ${withBatch(line.medicineName, line.batch)}`,
    detail: `${formatQuantity(line.left, line.unit)} not yet charted, entered by ${line.operatorName} at ${wallTime(line.occurredAt, chart.timeZone).slice(11)}`,
  }));
  const hint = useHint(props, entry?.medicineId ?? medicineId);
  return (
    <div className="grid gap-x-8 gap-y-4 md:grid-cols-[minmax(0,1fr)_18rem]">
      <div className="space-y-4">
        <SiteFields formulary={formulary} />
        {entries.length > 0 && (
          <ChoiceField
            name="lineId"
            label="Is this dose already in the drugbook?"
            options={[...entries, { value: NEW_DOSE, label: 'No, it is another dose' }]}
          />
        )}
        {(entries.length === 0 || lineId === NEW_DOSE) && (
          <>
            <MedicineField dosing stock={stock} />
            <BatchChoice dosing stock={stock} />
            <TimeFields />
          </>
        )}
      </div>
      <QuantityField keypad label="Dose" unit={(entry ?? medicineIn(stock, medicineId))?.unit} hint={hint} />
    </div>
  );
}

/** The medicine that is planned here or was last charted, from the batch or vial last used for it. Never the dose. */
function defaultsFor({ chart, context, stock }: Charting, spot: Spot | undefined): Values {
  const given = chart.doses.filter(({ active }) => active);
  const medicine = medicineIn(stock, ((spot && chart.plan.find(at(spot))) ?? given.at(-1))?.medicineId);
  const lineId = given.findLast(({ medicineId }) => medicineId === medicine?.id)?.lineId;
  const line = context.lines.find(({ id }) => id === lineId);
  const source =
    medicine?.vials.find(({ id }) => id === line?.vialId) ??
    medicine?.batches.find(({ id, balance }) => id === line?.stockBatchId && !line.vialId && isPositive(balance));
  return {
    ...BLANK,
    areaId: spot?.areaId ?? '',
    side: spot?.side ?? '',
    lineId: '',
    medicineId: medicine?.id ?? '',
    batchChoice: source?.id ?? firstBatchChoice(medicine, stock, true),
    ...(dayIn(chart.occurredAt, chart.timeZone) !== stock.today && { ownDay: dayIn(chart.occurredAt, chart.timeZone) }),
  };
}

export function DoseDialog({ spot, onClose, ...props }: Charting & { spot: Spot | undefined; onClose: () => void }) {
  const { chart, context, stock, formulary } = props;
  const entryIn = ({ lineId }: Values) => context.entries.find(({ id }) => id === lineId);

  function toPayload(values: Values) {
    const common = { ...siteIn(values, formulary), treatmentId: chart.id, quantity: values.quantity };
    const entry = entryIn(values);
    if (entry) return { ...common, lineId: entry.id, medicineId: entry.medicineId, batch: entry.batch ?? undefined };
    if (context.entries.length > 0 && values.lineId !== NEW_DOSE)
      throw invalidField('lineId', 'Say whether this dose is already in the drugbook.');
    const { batch, vialId, occurredAt } = movementOf(values, stock, chart.timeZone, false);
    return { ...common, batch, vialId, occurredAt };
  }

  return (
    <OperationDialog
      wide
      title="Chart a dose"
      subtitle="It enters the drug register as soon as you confirm it."
      submitLabel="Confirm as given"
      command={chartDose}
      draft={['chart-dose', chart.id, spot?.areaId, spot?.side].join('/')}
      defaults={defaultsFor(props, spot)}
      toPayload={toPayload}
      warn={(values) => (entryIn(values) ? [] : doseWarnings(values, stock))}
      banner={<DialogBanner patient={chart.patient} today={stock.today} />}
      onClose={onClose}
    >
      <Fields {...props} />
    </OperationDialog>
  );
}
