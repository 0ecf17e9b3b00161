import type { AftercareSheet } from '#domain/aftercare/sheet';
import { Dialog, DialogBody } from '../../ui/dialog';
import { Notice } from '../../ui/notice';

const Points = ({ points }: { points: string[] }) => (
  <ul className="list-disc space-y-1 pl-5">
    {[...new Set(points)].map((point) => (
      <li key={point}>{point}</li>
    ))}
  </ul>
);

export function SheetDialog({ sheet, onClose }: { sheet: AftercareSheet; onClose: () => void }) {
  return (
    <Dialog wide title={`Aftercare for ${sheet.patientName}`} subtitle={sheet.clinicName} onClose={onClose}>
      <DialogBody readOnly>
        <dl className="grid gap-x-6 gap-y-2 normal-nums! sm:grid-cols-3">
          {sheet.particulars.map(({ label, value }) => (
            <div key={label}>
              <dt className="text-sm text-muted">{label}</dt>
              <dd className="font-medium">{value}</dd>
            </div>
          ))}
        </dl>
        {sheet.products.length > 0 && <h3 className="text-lg font-semibold">What you were given</h3>}
        {sheet.products.map(({ name, total, sites }) => (
          <div key={name}>
            <p className="font-semibold">
              {name}: {total}
            </p>
            {sites.map((site, at) => (
              // oxlint-disable-next-line react/no-array-index-key -- two doses may read the same
              <p key={at}>{site}</p>
            ))}
          </div>
        ))}
        <h3 className="text-lg font-semibold">Looking after yourself</h3>
        <Points points={sheet.care} />
        <Notice tone="danger" title="Get help straight away if you notice">
          <Points points={sheet.warningSigns} />
        </Notice>
        <h3 className="text-lg font-semibold">Who to call</h3>
        <p className="whitespace-pre-line">{sheet.contacts.join('\n')}</p>
        <p className="whitespace-pre-line text-muted">{sheet.closing.join('\n')}</p>
      </DialogBody>
    </Dialog>
  );
}
