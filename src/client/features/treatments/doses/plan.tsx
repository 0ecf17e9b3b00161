import { ListPlus, X } from 'lucide-react';
import { useState } from 'react';
import { formatQuantity } from '#domain/kernel/quantity';
import { sidesMeet, siteText } from '#domain/treatments/chart';
import type { Chart } from '#domain/treatments/contracts';
import type { PlanItem } from '#domain/treatments/records';
import { planTreatment } from '#domain/treatments/starting';
import { OperationDialog } from '../../../app/operation-dialog';
import { useQuickSave } from '../../../app/use-save';
import { Button } from '../../../ui/button';
import { SelectField } from '../../../ui/fields';
import { QuantityField } from '../../../ui/quantity-field';
import { Section } from '../../../ui/states';
import { asOptions, medicineIn, useValue } from '../../drugbook/public';
import { type Charting, useOffered } from './dose-dialog';
import { SiteFields, siteIn } from './site-fields';

export const plannedText = ({ quantity, unit, medicineName }: PlanItem) =>
  quantity ? `${formatQuantity(quantity, unit)} of ${medicineName}` : medicineName;

/** The planned sites at which nothing of their medicine has been charted yet. */
export const stillPlanned = ({ plan, doses }: Chart) =>
  plan.filter(
    (item) =>
      !doses.some(
        (dose) =>
          dose.active && dose.areaId === item.areaId && dose.medicineId === item.medicineId && sidesMeet(dose, item),
      ),
  );

function Fields(props: Charting) {
  const stock = useOffered(props);
  const unit = medicineIn(stock, useValue('medicineId'))?.unit;
  return (
    <>
      <SiteFields formulary={props.formulary} />
      <SelectField
        name="medicineId"
        label="Medicine"
        options={asOptions(stock.medicines.filter(({ register }) => register?.active))}
      />
      <QuantityField
        optional
        label="Planned dose"
        unit={unit}
        hint="A reminder only. You type each dose as you give it."
      />
    </>
  );
}

export function Plan(props: Charting) {
  const { chart, formulary } = props;
  const [adding, setAdding] = useState(false);
  const save = useQuickSave();
  const add = (
    <Button icon={ListPlus} onClick={() => setAdding(true)}>
      Plan a site
    </Button>
  );
  return (
    <Section
      title="Treatment plan"
      note={chart.plan.length === 0 && 'Nothing is planned. You can chart any site without a plan.'}
      actions={add}
    >
      <ul aria-label="Planned sites" className="card divide-y divide-line empty:hidden">
        {chart.plan.map((item) => (
          <li key={item.id} className="flex items-center justify-between gap-3 py-1 pr-1 pl-4">
            <p>
              <span className="font-medium">{siteText(item)}:</span> {plannedText(item)}
            </p>
            <Button
              look="quiet"
              icon={X}
              aria-label={`Take ${siteText(item)} off the plan`}
              onClick={() => save(planTreatment, { treatmentId: chart.id, remove: [item.id] })}
            />
          </li>
        ))}
      </ul>
      {adding && (
        <OperationDialog
          title="Plan a site"
          submitLabel="Add to plan"
          command={planTreatment}
          draft={`plan/${chart.id}`}
          defaults={{ areaId: '', side: '', medicineId: chart.plan.at(-1)?.medicineId ?? '', quantity: '' }}
          toPayload={(values) => ({
            treatmentId: chart.id,
            add: [{ ...siteIn(values, formulary), quantity: values.quantity?.trim() || undefined }],
          })}
          onClose={() => setAdding(false)}
        >
          <Fields {...props} />
        </OperationDialog>
      )}
    </Section>
  );
}
