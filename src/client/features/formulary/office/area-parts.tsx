import type { Area } from '#domain/formulary/list-contracts';
import { SITE_KEYS, SITES } from '#domain/formulary/sites';
import { SelectField, TextField, type Values } from '../../../ui/fields';

const PLACES = SITE_KEYS.map((value) => ({ value, label: SITES[value].label }));

export const placeOf = ({ site }: Area) => (site ? SITES[site].label : 'In the list only');

export const areaValues = (area: Area | undefined) => ({ name: area?.name ?? '', site: area?.site ?? '' });

export const areaInput = ({ name = '', site }: Values) => ({
  name,
  site: SITE_KEYS.find((key) => key === site) ?? null,
});

export const AreaFields = () => (
  <>
    <TextField name="name" label="Name" />
    <SelectField
      name="site"
      label="Place on the map"
      blank="In the list only"
      options={PLACES}
      hint="Where a nurse taps to chart it."
    />
  </>
);
