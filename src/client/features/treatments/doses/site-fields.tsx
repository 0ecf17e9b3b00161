import { SITES } from '#domain/formulary/public';
import { ChoiceField, SelectField, type Values } from '../../../ui/fields';
import { asOptions, useValue } from '../../drugbook/public';
import type { Formulary } from '../../formulary/public';

const SIDE_OPTIONS = [
  { value: 'right', label: 'Right' },
  { value: 'left', label: 'Left' },
  { value: 'both', label: 'Both, in total' },
];

function isPaired({ areas }: Formulary, areaId: string | undefined): boolean {
  const site = areas.find(({ id }) => id === areaId)?.site;
  return site ? SITES[site].paired : false;
}

/** `current` keeps a dose's own area on offer, should the clinic have switched it off since. */
export function SiteFields({ formulary, current }: { formulary: Formulary; current?: { id: string; name: string } }) {
  const areaId = useValue('areaId');
  const gone = current && !formulary.areas.some(({ id }) => id === current.id) ? [current] : [];
  return (
    <>
      <SelectField name="areaId" label="Site" options={asOptions([...formulary.areas, ...gone])} />
      {isPaired(formulary, areaId) && <ChoiceField inline name="side" label="Patient’s side" options={SIDE_OPTIONS} />}
    </>
  );
}

export function siteIn({ areaId, side, medicineId }: Values, formulary: Formulary) {
  const sideless = formulary.areas.some(({ id }) => id === areaId) && !isPaired(formulary, areaId);
  return { areaId, medicineId, side: sideless || !side ? undefined : side };
}
