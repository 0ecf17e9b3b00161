import { Check, Plus } from 'lucide-react';
import { useState } from 'react';
import { SITES, type TreatmentArea } from '#domain/formulary/public';
import { formatNumber } from '#domain/kernel/quantity';
import { sidesMeet, siteText } from '#domain/treatments/chart';
import type { Chart } from '#domain/treatments/contracts';
import { totalOf } from '#domain/treatments/entries';
import type { Dose, Side } from '#domain/treatments/records';
import { Button } from '../../../ui/button';
import { totalsOf } from '../treatment-text';
import { HEIGHT, MAPS, WIDTH } from './drawings';

export interface Spot {
  areaId: string;
  side: Side | null;
}

interface Props {
  chart: Chart;
  areas: readonly TreatmentArea[];
  /** Left out, the map only shows what was given. */
  onPick?: (spot: Spot) => void;
}

/** Every place on one map that the clinic offers, with what is planned and given there. */
function marksOn(view: keyof typeof MAPS, { chart, areas }: Props) {
  return Object.entries(MAPS[view].places).flatMap(([site, [x, y]]) => {
    const here = areas.filter((area) => area.site === site);
    const [first] = here;
    if (!first?.site) return [];
    const { label, paired } = SITES[first.site];
    return (paired ? (['right', 'left'] as const) : [null]).map((side) => {
      const isHere = (one: Pick<Dose, 'areaId' | 'side'>) =>
        here.some(({ id }) => id === one.areaId) && sidesMeet(one, { side });
      const planned = chart.plan.find(isHere);
      const usual = here.find(({ name }) => name === label) ?? first;
      return {
        name: siteText({ areaName: label, side }),
        spot: { areaId: planned?.areaId ?? usual.id, side },
        place: { left: `${(100 * (side === 'left' ? WIDTH - x : x)) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` },
        planned: planned !== undefined,
        given: chart.doses.filter((dose) => dose.active && isHere(dose)),
      };
    });
  });
}

function Figure({ given }: { given: Dose[] }) {
  if (given.length === 0) return <Plus aria-hidden className="size-4" />;
  // One figure can stand neither for two medicines nor for a dose that was split between the sides.
  const plain = totalsOf(given).length === 1 && given.every(({ side }) => side !== 'both');
  return plain ? formatNumber(totalOf(given)) : <Check aria-hidden className="size-5" />;
}

function lookOf({ given, planned }: { given: Dose[]; planned: boolean }): string {
  if (given.length > 0) return 'size-11 bg-primary font-semibold text-white';
  return planned
    ? 'size-10 border-2 border-dashed border-primary bg-success-soft text-primary'
    : 'size-8 border border-edge bg-white/80 text-muted';
}

export function SiteMap(props: Props) {
  const { onPick } = props;
  const used = (one: keyof typeof MAPS) =>
    marksOn(one, props).some(({ given, planned }) => planned || given.length > 0);
  const [view, setView] = useState<keyof typeof MAPS>(() => (used('body') && !used('face') ? 'body' : 'face'));
  const centred = 'absolute grid size-12 -translate-1/2 place-items-center rounded-full';
  return (
    <section aria-label="Site map" className="card mx-auto w-full max-w-115 space-y-1 p-2">
      <div className="flex items-center justify-between px-1 whitespace-nowrap text-muted">
        <span>Patient’s right</span>
        <Button look="quiet" onClick={() => setView(view === 'face' ? 'body' : 'face')}>
          Show {view === 'face' ? 'body' : 'face'}
        </Button>
        <span>Patient’s left</span>
      </div>
      <div className="relative">
        {MAPS[view].drawing}
        {marksOn(view, props).map((mark) => {
          const { name, spot, place, given, planned } = mark;
          const dot = (
            <span className={`grid place-items-center rounded-full ${lookOf(mark)}`}>
              <Figure given={given} />
            </span>
          );
          const label = [name, totalsOf(given).join(' and ') || (planned && 'planned')].filter(Boolean).join(': ');
          if (onPick) {
            return (
              <button
                key={name}
                type="button"
                aria-label={label}
                title={name}
                style={place}
                className={centred}
                onClick={() => onPick(spot)}
              >
                {dot}
              </button>
            );
          }
          return (
            given.length > 0 && (
              <span key={name} aria-hidden title={label} style={place} className={centred}>
                {dot}
              </span>
            )
          );
        })}
      </div>
    </section>
  );
}
