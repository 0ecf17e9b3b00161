import { Area, CartesianGrid, ComposedChart, Line, ReferenceArea, ReferenceLine, XAxis, YAxis } from 'recharts';
import { SAFE_RANGE } from '#domain/fridge/temperature';
import { formatDay, wallTime } from '#domain/kernel/dates';
import { useClinic } from '../../app/context';
import type { LoggedFridge } from './read-log';

const colour = (name: string) => `var(--color-${name})`;
const TICK = { fill: colour('muted'), fontSize: 14 };
const MOST_TICKS = 6;

interface Point {
  /** In days from the start of the chart. */
  at: number;
  current: number | null;
  range: [number, number] | null;
  breach: number | null;
}

/** The line is broken across a day with a reading missing, so that a gap is never drawn as a safe stretch. */
function pointsOf(days: LoggedFridge['days'], timeZone: string): Point[] {
  return days.flatMap(({ readings, missing }, offset) => {
    const taken = readings.map(({ takenAt, currentTenths, minimumTenths, maximumTenths, breach }): Point => {
      const [hour = 0, minute = 0] = wallTime(takenAt, timeZone).slice(11).split(':').map(Number);
      const worst = minimumTenths < SAFE_RANGE.least ? minimumTenths : maximumTenths;
      return {
        at: offset + (hour + minute / 60) / 24,
        current: currentTenths / 10,
        range: [minimumTenths / 10, maximumTenths / 10],
        breach: breach ? worst / 10 : null,
      };
    });
    return missing > 0 ? [...taken, { at: offset + 1, current: null, range: null, breach: null }] : taken;
  });
}

const Key = ({ swatch, children }: { swatch: string; children: string }) => (
  <li className="flex items-center gap-2">
    <span aria-hidden className={swatch} />
    {children}
  </li>
);

export default function TemperatureChart({ days }: { days: LoggedFridge['days'] }) {
  const points = pointsOf(days, useClinic().timeZone);
  const degrees = points.flatMap(({ range }) => range ?? []);
  const [least, most] = [Math.floor(Math.min(1, ...degrees) / 2) * 2, Math.ceil(Math.max(9, ...degrees) / 2) * 2];
  const step = Math.ceil(days.length / MOST_TICKS);
  const ticks = days.flatMap((_, offset) => (offset % step === 0 ? offset + 0.5 : []));
  const dayAt = (at: number) => formatDay(days[Math.floor(at)]?.day ?? '').replace(/^(\d+)\w\w (\w{3}).*/, '$1 $2');
  const still = { isAnimationActive: false, activeDot: false };
  return (
    <figure className="card space-y-2 p-4">
      {/* The table below holds the same figures. */}
      <div aria-hidden>
        <ComposedChart
          responsive
          data={points}
          height={260}
          width="100%"
          accessibilityLayer={false}
          margin={{ top: 8, right: 12 }}
        >
          <CartesianGrid vertical={false} stroke={colour('line')} />
          <XAxis
            type="number"
            dataKey="at"
            domain={[0, days.length]}
            ticks={ticks}
            tickFormatter={dayAt}
            tick={TICK}
            stroke={colour('edge')}
          />
          <YAxis
            domain={[least, most]}
            tickCount={Math.min(9, (most - least) / 2 + 1)}
            unit="°"
            width={40}
            tick={TICK}
            axisLine={false}
            tickLine={false}
          />
          {days
            .slice(0, -1)
            .map(
              ({ day, missing }, offset) =>
                missing > 0 && (
                  <ReferenceArea
                    key={day}
                    x1={offset}
                    x2={offset + 1}
                    fill={colour('warning-line')}
                    fillOpacity={0.4}
                  />
                ),
            )}
          {[SAFE_RANGE.least, SAFE_RANGE.most].map((limit) => (
            <ReferenceLine key={limit} y={limit / 10} stroke={colour('danger')} strokeDasharray="5 4" />
          ))}
          <Area {...still} dataKey="range" stroke="none" fill={colour('mint')} fillOpacity={0.35} />
          <Line
            {...still}
            dataKey="current"
            stroke={colour('primary')}
            strokeWidth={2}
            dot={{ r: 1.5, fill: colour('primary') }}
          />
          <Line {...still} dataKey="breach" stroke="none" dot={{ r: 6, fill: colour('danger') }} />
        </ComposedChart>
      </div>
      <figcaption>
        <ul className="flex flex-wrap gap-x-5 gap-y-1 text-sm text-muted">
          <Key swatch="h-0.5 w-4 bg-primary">Current</Key>
          <Key swatch="size-3 bg-mint/40">Minimum to maximum</Key>
          <Key swatch="w-4 border-t border-dashed border-danger">2 and 8 °C</Key>
          <Key swatch="size-3 rounded-full bg-danger">Breach</Key>
          <Key swatch="size-3 bg-warning-line/50">Reading missed</Key>
        </ul>
      </figcaption>
    </figure>
  );
}
