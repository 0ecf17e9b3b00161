import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { formatDay } from '#domain/kernel/dates';
import { mergeDuplicate } from '#domain/patients/contracts';
import { addressOf, allergyText, type Patient, patientName } from '#domain/patients/patient';
import { mergedDetails } from '#domain/patients/upkeep';
import { useApiAction } from '../../data/use-api';
import { Dialog } from '../../ui/dialog';
import { ChoiceField, type Values } from '../../ui/fields';
import { DialogForm } from '../../ui/form-dialog';
import { TableCard } from '../../ui/list-controls';
import { Notice } from '../../ui/notice';
import { announce } from '../../ui/toasts';

type Candidate = Omit<Patient, 'changedAt'>;

const FACTS: Record<string, (patient: Candidate) => string | null> = {
  Name: patientName,
  Born: ({ dateOfBirth }) => formatDay(dateOfBirth),
  Phone: ({ phone }) => phone,
  Email: ({ email }) => email,
  Address: addressOf,
  Allergies: allergyText,
  'Medical history': ({ medicalHistory }) => medicalHistory,
};

export const Comparison = ({ label, columns }: { label: string; columns: Record<string, Candidate> }) => (
  <TableCard label={label}>
    <thead>
      <tr>
        <th className="w-28">Detail</th>
        {Object.keys(columns).map((heading) => (
          <th key={heading}>{heading}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {Object.entries(FACTS)
        .filter(([, read]) => Object.values(columns).some(read))
        .map(([fact, read]) => (
          <tr key={fact}>
            <th scope="row" className="font-normal text-muted">
              {fact}
            </th>
            {Object.entries(columns).map(([heading, patient]) => (
              <td key={heading} className="whitespace-pre-line">
                {read(patient)}
              </td>
            ))}
          </tr>
        ))}
    </tbody>
  </TableCard>
);

export function MergeDialog({ first, second, onClose }: { first: Candidate; second: Candidate; onClose: () => void }) {
  const form = useForm<Values>({ defaultValues: { keep: first.id } });
  const [operationId] = useState(() => newId());
  const merge = useApiAction(mergeDuplicate);
  const [kept, duplicate] =
    useWatch({ control: form.control, name: 'keep' }) === first.id ? [first, second] : [second, first];
  const merged = { ...kept, ...mergedDetails(kept, duplicate) };

  async function submit(): Promise<void> {
    await merge.mutateAsync({ operationId, patientId: kept.id, duplicateId: duplicate.id });
    announce({ tone: 'success', title: 'Merged', detail: patientName(kept) });
    onClose();
  }

  return (
    <Dialog wide title="Merge two records" onClose={onClose}>
      <DialogForm
        form={form}
        submitLabel="Merge for good"
        onSubmit={submit}
        onCancel={onClose}
        failureTitle="Nothing was merged"
      >
        <ChoiceField
          inline
          name="keep"
          label="Where they differ, keep the details of"
          options={[
            { value: first.id, label: 'The first record' },
            { value: second.id, label: 'The second record' },
          ]}
        />
        <Comparison label="The merge" columns={{ First: first, Second: second, 'After merging': merged }} />
        <Notice tone="warning" title="This cannot be undone">
          The treatments, scripts, forms, bookings and files of both will be on one record.
        </Notice>
      </DialogForm>
    </Dialog>
  );
}
