import { useState } from 'react';
import { correctEntry, needsWitness } from '#domain/drugbook/public';
import { givenText } from '#domain/emergencies/event-text';
import { type EmergencyDose, isIncomplete } from '#domain/emergencies/records';
import { formatInstant } from '#domain/kernel/dates';
import { invalidField } from '#domain/kernel/refusal';
import { useCan, useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { Button } from '../../ui/button';
import type { Values } from '../../ui/fields';
import { Badge } from '../../ui/notice';
import { BatchText, medicineIn, useStock, WitnessField } from '../drugbook/public';
import { ChosenPatientBanner, PatientPicker } from '../patients/public';

function CompleteDialog({ dose, onClose }: { dose: EmergencyDose; onClose: () => void }) {
  const stock = useStock();
  if (!stock) return null;
  const medicine = medicineIn(stock, dose.medicineId);
  function toPayload({ patientId, batch = '', witnessId }: Values) {
    if (!patientId) throw invalidField('patientId', 'Choose a patient.');
    if (!batch.trim()) throw invalidField('batch', 'Enter the batch.');
    const reason = 'Emergency entry completed';
    return { lineId: dose.lineId, reason, witnessId: witnessId || undefined, replacement: { patientId, batch } };
  }
  return (
    <OperationDialog
      title="Complete the emergency entry"
      subtitle={givenText(dose)}
      submitLabel="Save"
      command={correctEntry}
      draft={`emergency-entry/${dose.lineId}`}
      defaults={{ patientId: dose.patientId ?? '', batch: dose.batch ?? '', witnessId: '' }}
      toPayload={toPayload}
      banner={<ChosenPatientBanner today={stock.today} />}
      onClose={onClose}
    >
      <PatientPicker today={stock.today} />
      <BatchText stock={{ ...stock, batchOptional: false }} />
      {medicine && needsWitness(medicine, stock.settings?.witnessForS4) && <WitnessField stock={stock} />}
    </OperationDialog>
  );
}

/** Emergency medicines, latest first, each with a way to add what it lacks. */
export function GivenList({ doses }: { doses: readonly (EmergencyDose & { patientName?: string })[] }) {
  const { id: clinicId, timeZone } = useClinic();
  const administers = useCan()('drugbook.administer');
  const [completing, setCompleting] = useState<EmergencyDose>();
  return (
    <>
      <ul aria-label="Emergency medicines" className="card divide-y divide-line">
        {doses
          .toSorted((a, b) => b.givenAt.localeCompare(a.givenAt))
          .map((dose) => (
            <li key={dose.id} className="flex flex-wrap items-center justify-between gap-3 px-4 py-3">
              <div className="min-w-0">
                <p>
                  <span className="mr-2 font-semibold">{givenText(dose)}</span>
                  {!dose.patientId && <Badge tone="warning">No patient yet</Badge>}
                </p>
                <p className="text-muted">
                  {[dose.patientName, formatInstant(dose.givenAt, timeZone), `by ${dose.givenByName}`]
                    .filter(Boolean)
                    .join(' · ')}
                </p>
              </div>
              {isIncomplete(dose) && administers && dose.clinicId === clinicId && (
                <Button onClick={() => setCompleting(dose)}>Complete</Button>
              )}
            </li>
          ))}
      </ul>
      {completing && <CompleteDialog dose={completing} onClose={() => setCompleting(undefined)} />}
    </>
  );
}
