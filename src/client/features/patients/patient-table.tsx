import { Link } from 'react-router';
import { ageOn, type Day, formatDay } from '#domain/kernel/dates';
import type { ListedPatient } from '#domain/patients/contracts';
import { allergyText, patientName } from '#domain/patients/patient';
import { usePathTo } from '../../app/context';
import { TableCard } from '../../ui/list-controls';
import { Badge } from '../../ui/notice';

export type PatientLine = Pick<
  ListedPatient,
  'id' | 'givenName' | 'familyName' | 'dateOfBirth' | 'phone' | 'allergyStatus' | 'allergies'
> & {
  place: string | undefined;
  pending?: boolean;
  near?: boolean;
};

export function PatientTable({ lines, today }: { lines: PatientLine[]; today: Day }) {
  const pathTo = usePathTo();
  return (
    <TableCard label="Patients">
      <thead>
        <tr>
          <th>Name</th>
          <th>Born (age)</th>
          <th>Phone</th>
          <th>Allergies</th>
          <th className="max-xl:hidden">First seen at</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.id} className="relative hover:bg-wash [&>*]:align-middle!">
            <th scope="row" className="h-14">
              <Link to={pathTo('patient', { patientId: line.id })} className="link after:absolute after:inset-0">
                {patientName(line)}
              </Link>{' '}
              {line.near && <Badge>Similar spelling</Badge>} {line.pending && <Badge tone="warning">Not synced</Badge>}
            </th>
            <td>
              {formatDay(line.dateOfBirth)} <span className="text-muted">({ageOn(today, line.dateOfBirth)})</span>
            </td>
            <td className="whitespace-nowrap">{line.phone}</td>
            <td>
              {line.allergyStatus === 'none-known' ? (
                <span className="text-muted">{allergyText(line)}</span>
              ) : (
                <Badge tone={line.allergies ? 'danger' : 'warning'}>{allergyText(line)}</Badge>
              )}
            </td>
            <td className="text-muted max-xl:hidden">{line.place}</td>
          </tr>
        ))}
      </tbody>
    </TableCard>
  );
}
