import { isConcerning, valuesFor } from '#domain/consent/answers';
import type { SignedForm } from '#domain/consent/records';
import { answerText, particularsOf, signaturePath, signatureText } from '#domain/consent/signed-text';
import { PAD } from '#domain/consent/wording';
import { formatDay } from '#domain/kernel/dates';
import { Dialog, DialogBody } from '../../ui/dialog';
import { Badge, Notice } from '../../ui/notice';

export const Particulars = ({ of }: { of: Parameters<typeof particularsOf>[0] }) => (
  <dl className="grid gap-x-6 gap-y-3 rounded-lg bg-wash p-4 sm:grid-cols-2">
    {particularsOf(of).map(([label, value]) => (
      <div key={label} className="min-w-0">
        <dt className="text-sm text-muted">{label}</dt>
        <dd className="font-semibold normal-nums">{value}</dd>
      </div>
    ))}
  </dl>
);

export function SignedDialog({ signed, onClose }: { signed: SignedForm; onClose: () => void }) {
  const { wording, answers, signature } = signed;
  return (
    <Dialog
      wide
      title={wording.name}
      subtitle={`Version ${wording.edition}, in force until ${formatDay(signed.validUntil)}`}
      onClose={onClose}
    >
      <DialogBody readOnly>
        {signed.withdrawnAt && (
          <Notice tone="danger" title={`Withdrawn, recorded by ${signed.withdrawnByName}`}>
            {signed.withdrawnReason}
          </Notice>
        )}
        <Particulars of={signed} />
        <p className="whitespace-pre-line">{wording.info}</p>
        {wording.questions.map((asked) => (
          <p key={asked.id} className="whitespace-pre-line">
            {asked.text}
            {asked.type !== 'statement' && (
              <span className="block font-semibold">
                {answerText(answers, asked)}{' '}
                {isConcerning(asked, valuesFor(answers, asked)) && <Badge tone="warning">To discuss</Badge>}
              </span>
            )}
          </p>
        ))}
        {signature.method === 'drawn' && (
          <svg viewBox={`0 0 ${PAD.width} ${PAD.height}`} className="w-full max-w-sm rounded-lg border border-line">
            <title>Signature</title>
            <path
              d={signaturePath(signature)}
              className="fill-none stroke-ink"
              strokeWidth={3}
              strokeLinecap="round"
              strokeLinejoin="round"
            />
          </svg>
        )}
        <p className="text-muted">
          {signatureText(signed)} {signed.copyTo && `Copy to ${signed.copyTo}.`}
        </p>
      </DialogBody>
    </Dialog>
  );
}
