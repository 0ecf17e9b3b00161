import {
  BookOpen,
  CalendarDays,
  FileSignature,
  FileText,
  History,
  type LucideIcon,
  Pill,
  Siren,
  Syringe,
} from 'lucide-react';
import { useState } from 'react';
import { Link, type To } from 'react-router';
import { countOf } from '#domain/kernel/text';
import { type Moment, whenText } from '#domain/patient-history/timeline';
import { Button } from '../../ui/button';
import { Badge, TONES } from '../../ui/notice';
import { Empty } from '../../ui/states';

const ICONS: Record<Moment['kind'], LucideIcon> = {
  treatment: Syringe,
  dose: BookOpen,
  script: Pill,
  form: FileSignature,
  'adverse-event': Siren,
  booking: CalendarDays,
  file: FileText,
};

const SHOWN_AT_A_TIME = 25;

function Row({ moment, to }: { moment: Moment; to: To | undefined }) {
  const { kind, title, status, concern, lines } = moment;
  const Icon = ICONS[kind];
  const tone = kind === 'adverse-event' ? 'danger' : kind === 'treatment' ? 'success' : 'neutral';
  return (
    <li className={`relative flex gap-3 px-4 py-3 ${to ? 'hover:bg-wash' : ''}`}>
      <span className={`grid size-10 shrink-0 place-items-center rounded-full ${TONES[tone].fill}`}>
        <Icon aria-hidden className="size-5" />
      </span>
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          {to ? (
            <Link to={to} className="link min-w-0 after:absolute after:inset-0">
              {title}
            </Link>
          ) : (
            <span className="min-w-0 font-medium">{title}</span>
          )}{' '}
          {status && <Badge tone={concern ? 'warning' : 'neutral'}>{status}</Badge>}
        </p>
        <p className="text-sm text-muted">
          {[whenText(moment), moment.clinicName, moment.by].filter(Boolean).join(' · ')}
        </p>
        {lines.length > 0 && <p className="mt-1 whitespace-pre-line">{lines.join('\n')}</p>}
      </div>
    </li>
  );
}

export function TimelineList({ moments, linkOf }: { moments: Moment[]; linkOf: (moment: Moment) => To | undefined }) {
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  if (moments.length === 0) {
    return (
      <Empty icon={History} title="Nothing recorded yet">
        Bookings, treatments, scripts, forms and files will show here.
      </Empty>
    );
  }
  return (
    <>
      <ol aria-label="Timeline" className="card divide-y divide-line overflow-hidden">
        {moments.slice(0, shown).map((moment) => (
          <Row key={moment.kind + moment.id} moment={moment} to={linkOf(moment)} />
        ))}
      </ol>
      {moments.length > shown && (
        <Button onClick={() => setShown(shown + SHOWN_AT_A_TIME)}>
          Show more of {countOf(moments.length - shown, 'earlier entry', 'earlier entries')}
        </Button>
      )}
    </>
  );
}
