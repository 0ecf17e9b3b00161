import { formatDay } from '../kernel/dates';
import { noteFor, valuesFor } from './answers';
import type { SignedForm } from './records';
import type { Answer, Question } from './wording';

// The screen and the PDF say the same things.

type Particulars = Pick<SignedForm, 'patientName' | 'dateOfBirth' | 'treatmentTypeName' | 'practitionerName' | 'cost'>;

export function particularsOf(form: Particulars): [label: string, value: string][] {
  const all = {
    Patient: form.patientName,
    'Date of birth': formatDay(form.dateOfBirth),
    Treatment: form.treatmentTypeName,
    Practitioner: form.practitionerName,
    Cost: form.cost,
  };
  return Object.entries(all).flatMap(([label, value]) => (value ? [[label, value] as const] : []));
}

export function answerText(answers: readonly Answer[], asked: Question): string {
  const values = valuesFor(answers, asked).map((value) => (asked.type === 'date' ? formatDay(value) : value));
  const note = noteFor(answers, asked);
  return `${values.join(', ') || 'Not answered'}${note && `: ${note}`}`;
}

const HOW = { drawn: 'Signed', typed: 'Signed with a typed name', paper: 'Signed on paper' };

export const signatureText = ({ signature, signer, signerName, signedOn, takenByName }: SignedForm) =>
  `${HOW[signature.method]} by ${signerName}${signer === 'guardian' ? ', parent or guardian,' : ''} on ${formatDay(signedOn)}. Taken by ${takenByName}.`;

/** As an SVG path. A stroke of one point is drawn as a dot. */
export const signaturePath = ({ strokes }: SignedForm['signature']) =>
  strokes
    .filter((stroke) => stroke.length >= 2)
    .map((stroke) => `M${stroke[0]} ${stroke[1]}L${stroke.slice(0, stroke.length - (stroke.length % 2)).join(' ')}`)
    .join('');
