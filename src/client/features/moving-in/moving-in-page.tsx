import { Import, Keyboard } from 'lucide-react';
import type { ComponentType } from 'react';
import { IMPORT_KINDS, type ImportKind } from '#domain/moving-in/contracts';
import { WithClinic } from '../../app/clinic-page';
import { useClinic } from '../../app/context';
import { Page } from '../../app/page';
import { Button } from '../../ui/button';
import { useUrlState } from '../../ui/url-state';
import { BookingDialog } from '../bookings/public';
import { NewPatientDialog } from '../patients/public';
import { CurrentScriptDialog, PastTreatmentDialog } from './key-in-forms';
import { ListImportDialog } from './list-import-dialog';

interface Step {
  title: string;
  why: string;
  help: string;
  KeyIn: ComponentType<{ onClose: () => void }>;
}

const WHOM = 'the patient’s name and date of birth';

const STEPS: Record<ImportKind, Step> = {
  patients: {
    title: 'Patients',
    why: 'Start here. The other lists find each patient by name and date of birth.',
    help: 'Use a row for each patient, with a name and date of birth. Contact details, allergies and medical history are optional.',
    KeyIn: NewPatientDialog,
  },
  scripts: {
    title: 'Current scripts',
    why: 'They cover doses from today, with no new consultation and no fee.',
    help: `Use a row for each medicine and site, with ${WHOM}, the prescriber, the consultation date, the treatments left and the quantity.`,
    KeyIn: CurrentScriptDialog,
  },
  treatments: {
    title: 'Past treatments',
    why: 'They show in each patient’s history and in a batch recall. They move no stock.',
    help: `Use a row for each dose, with ${WHOM}, the date, treatment, injector, medicine, quantity and batch.`,
    KeyIn: PastTreatmentDialog,
  },
  bookings: {
    title: 'Bookings',
    why: 'They fill this clinic’s day list.',
    help: `Use a row for each booking, with ${WHOM}, the date and the time. Practitioner, treatment and minutes are optional.`,
    KeyIn: BookingDialog,
  },
};

function MovingInPage() {
  const url = useUrlState();
  const [importing, typing] = ['import', 'type'].map((name) => IMPORT_KINDS.find((kind) => kind === url.get(name)));
  const onClose = () => url.set({ import: undefined, type: undefined });
  const KeyIn = typing && STEPS[typing].KeyIn;
  return (
    <Page subtitle={`Bring ${useClinic().name}’s records over from another system or from paper`}>
      <ol className="card divide-y divide-line">
        {IMPORT_KINDS.map((kind, at) => (
          <li key={kind} aria-label={STEPS[kind].title} className="flex flex-wrap items-center gap-4 p-4">
            <span aria-hidden className="grid size-10 shrink-0 place-items-center rounded-full bg-wash font-semibold">
              {at + 1}
            </span>
            <div className="min-w-0 flex-1 basis-56">
              <h2 className="text-lg font-semibold">{STEPS[kind].title}</h2>
              <p className="text-muted">{STEPS[kind].why}</p>
            </div>
            <div className="flex flex-wrap gap-2">
              <Button icon={Keyboard} onClick={() => url.set({ type: kind })}>
                Type one in
              </Button>
              <Button icon={Import} onClick={() => url.set({ import: kind })}>
                Import CSV
              </Button>
            </div>
          </li>
        ))}
      </ol>
      <p className="text-muted">Importing needs the network and shows a preview first. Typing works offline.</p>
      {importing && (
        <ListImportDialog
          kind={importing}
          noun={STEPS[importing].title.toLowerCase()}
          help={STEPS[importing].help}
          onClose={onClose}
        />
      )}
      {KeyIn && <KeyIn onClose={onClose} />}
    </Page>
  );
}

export default function MovingInScreen() {
  return (
    <WithClinic>
      <MovingInPage />
    </WithClinic>
  );
}
