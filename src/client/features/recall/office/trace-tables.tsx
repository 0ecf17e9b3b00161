import { useState } from 'react';
import { Link } from 'react-router';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { formatQuantity } from '#domain/kernel/quantity';
import type { Holding, Recipient } from '#domain/recall/contracts';
import { usePathTo } from '../../../app/context';
import { Button } from '../../../ui/button';
import { TableCard } from '../../../ui/list-controls';
import { Badge } from '../../../ui/notice';
import { ContactDialog } from './dialogs';

function RecipientRow({ recipient, onNote }: { recipient: Recipient; onNote: () => void }) {
  const { patientId, patientName, dateOfBirth, phone, email, contact, mayContact, unit } = recipient;
  const pathTo = usePathTo();
  return (
    <tr>
      <td>
        {mayContact ? (
          <Link className="link" to={pathTo('patient', { patientId })}>
            {patientName}
          </Link>
        ) : (
          patientName
        )}
        {dateOfBirth && <p className="text-muted">Born {formatDay(dateOfBirth)}</p>}
        {phone && <p>{phone}</p>}
        {email && <p>{email}</p>}
        {!phone && !email && (
          <p className="text-muted">{mayContact ? 'No phone or email' : 'Her clinic holds her details'}</p>
        )}
      </td>
      <td>
        <p className="font-semibold">
          {formatQuantity(recipient.total, unit)} of {recipient.medicineName}
        </p>
        <p className="whitespace-pre-line text-muted">
          {recipient.doses
            .map(
              ({ at, timeZone, clinicName, historical }) =>
                `${formatDay(dayIn(at, timeZone))}, ${clinicName}${historical ? ' (imported)' : ''}`,
            )
            .filter((visit, at, all) => all.indexOf(visit) === at)
            .join('\n')}
        </p>
      </td>
      <td>
        <Badge tone={contact?.contacted ? 'success' : 'warning'}>
          {contact?.contacted ? 'Contacted' : contact ? 'Not reached' : 'Not contacted'}
        </Badge>
        {contact && <p className="text-muted">{[contact.byName, contact.note].filter(Boolean).join(': ')}</p>}
      </td>
      <td className="text-right">
        {mayContact && (
          <Button aria-label={`Note contact with ${patientName}`} className="whitespace-nowrap" onClick={onNote}>
            Note contact
          </Button>
        )}
      </td>
    </tr>
  );
}

export function RecipientsTable({ batch, recipients }: { batch: string; recipients: readonly Recipient[] }) {
  const [noting, setNoting] = useState<Recipient>();
  return (
    <>
      <TableCard label="Patients">
        <thead>
          <tr>
            <th>Patient</th>
            <th>Received</th>
            <th>Contact</th>
            <th>
              <span className="sr-only">Action</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {recipients.map((one) => (
            <RecipientRow key={`${one.patientId}/${one.medicineId}`} recipient={one} onNote={() => setNoting(one)} />
          ))}
        </tbody>
      </TableCard>
      {noting && <ContactDialog batch={batch} recipient={noting} onClose={() => setNoting(undefined)} />}
    </>
  );
}

export function StockTable({ stock }: { stock: readonly Holding[] }) {
  const pathTo = usePathTo();
  return (
    <TableCard label="What remains">
      <thead>
        <tr>
          <th>Clinic</th>
          <th>Medicine</th>
          <th>Expiry</th>
          <th className="text-right">In stock</th>
        </tr>
      </thead>
      <tbody>
        {stock.map(({ clinicId, clinicName, medicineId, medicineName, expiry, balance, inTransit, unit }) => (
          <tr key={`${clinicId}/${medicineId}`}>
            <td>
              <Link className="link" to={pathTo('drugbook', { clinic: clinicId })}>
                {clinicName}
              </Link>
            </td>
            <td>{medicineName}</td>
            <td>{expiry ? formatDay(expiry) : 'Not recorded'}</td>
            <td className="text-right">
              <p className="font-semibold">{formatQuantity(balance, unit)}</p>
              {inTransit !== '0' && <p className="text-muted">and {formatQuantity(inTransit, unit)} on its way here</p>}
            </td>
          </tr>
        ))}
      </tbody>
    </TableCard>
  );
}
