import { formatDegrees } from '#domain/fridge/temperature';
import { type Day, formatDay, wallTime } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { useClinic } from '../../app/context';
import { Pagination, TableCard } from '../../ui/list-controls';
import { Badge } from '../../ui/notice';
import { useUrlState } from '../../ui/url-state';
import type { LoggedFridge } from './read-log';

const DAYS_A_PAGE = 7;

export function LogTable({ days, today }: { days: LoggedFridge['days']; today: Day }) {
  const { timeZone } = useClinic();
  const { page } = useUrlState();
  const shown = days.filter(({ readings, missing }) => readings.length + missing > 0).toReversed();
  return (
    <>
      <TableCard label="Readings">
        <thead>
          <tr>
            <th>When</th>
            <th className="text-right">Current</th>
            <th className="text-right">Minimum</th>
            <th className="text-right">Maximum</th>
            <th>Taken by</th>
          </tr>
        </thead>
        <tbody>
          {shown.slice((page - 1) * DAYS_A_PAGE, page * DAYS_A_PAGE).flatMap(({ day, readings, missing }) => [
            missing > 0 && (
              <tr key={day}>
                <td>{formatDay(day)}</td>
                <td colSpan={3} className="text-right">
                  <Badge tone={day === today ? 'neutral' : 'warning'}>
                    {countOf(missing, 'reading')} {day === today ? 'due' : 'missed'}
                  </Badge>
                </td>
                <td aria-label="Nobody" />
              </tr>
            ),
            ...readings.toReversed().map((reading) => (
              <tr key={reading.id}>
                <td>
                  {formatDay(day)}, {wallTime(reading.takenAt, timeZone).slice(11)}{' '}
                  {reading.breach && <Badge tone="danger">Breach</Badge>}{' '}
                  {reading.pending && <Badge tone="warning">Not synced</Badge>}
                </td>
                <td className="text-right font-medium">{formatDegrees(reading.currentTenths)}</td>
                <td className="text-right">{formatDegrees(reading.minimumTenths)}</td>
                <td className="text-right">{formatDegrees(reading.maximumTenths)}</td>
                <td>
                  {reading.takenByName} <span className="block text-muted">{reading.note}</span>
                </td>
              </tr>
            )),
          ])}
        </tbody>
      </TableCard>
      <Pagination total={shown.length} limit={DAYS_A_PAGE} />
    </>
  );
}
