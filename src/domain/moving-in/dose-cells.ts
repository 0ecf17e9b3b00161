import { unitNamed } from '../drugbook/public';
import { cellReader, given, splitQuantity } from '../kernel/csv-cells';
import { numberReader } from '../kernel/csv-numbers';
import type { Reading } from '../kernel/csv-reading';
import type { Table, TableRow } from '../kernel/csv-table';
import { distinct } from '../kernel/grouping';
import { movedQuantity, type Quantity } from '../kernel/quantity';
import { column, nameReader, type startRow } from '../kernel/csv-list';
import type { Known } from './list';

/** A medicine, how much of it and where: what a script allows, or what a treatment gave. */
export const doseColumns = (required?: true) => [
  column('medicine', 'Medicine, medicine name, medication, drug, product, product name', 'item, brand', required),
  column('site', 'Site, area, treatment area, injection site', 'body part, region'),
  column('quantity', 'Quantity, qty, dose, max dose, maximum dose', 'amount, volume', required),
  column('unit', 'Unit, UOM, unit of measure', 'units'),
];
type DoseKey = ReturnType<typeof doseColumns>[number]['key'];

export function doseReader({ rows, headings }: Table<string>) {
  const { readNumber } = numberReader(rows.map(({ cells }) => splitQuantity(cells.quantity)[0]));
  const headingUnit = headings.get('quantity')?.remark?.replace(/^(?:in |required$|optional$)/i, '');

  function readQuantity(cell: string): Reading<Quantity> {
    const { value, problem } = readNumber(cell);
    if (value === undefined) return { problem };
    const { data, error } = movedQuantity.safeParse(value);
    return data ? { value: data } : { problem: `${error?.issues[0]?.message}` };
  }

  return ({ cells }: TableRow<DoseKey>, { report, read, need }: ReturnType<typeof startRow>) => {
    const [number, unitBeside] = splitQuantity(cells.quantity);
    const units = distinct([unitBeside, given(cells.unit), headingUnit].flatMap((one) => (one ? unitNamed(one) : [])));
    need(given(cells.medicine), 'the medicine');
    need(number, 'the quantity');
    if (units.length > 1)
      report.problems.push(`The quantity is given in both ${units.join(' and ')}. Keep the right one.`);
    const [quantity, [unit]] = [read('Quantity', number, readQuantity), units];
    const text = [cells.medicine, quantity, unit].filter(Boolean).join(' ');
    return { medicine: given(cells.medicine), site: given(cells.site), quantity, unit, text };
  };
}

type DoseCells = ReturnType<ReturnType<typeof doseReader>>;

/** Quantities are never converted, so a unit that the file states must be the medicine's own. */
export function medicineFinder({ medicines }: Known) {
  const readMedicine = nameReader(medicines, 'medicine');
  return ({ medicine, unit }: DoseCells, problems: string[]) => {
    const found = cellReader(problems)('Medicine', medicine, readMedicine);
    if (found && unit && unit !== found.unit)
      problems.push(`${found.name} is counted in ${found.unit}, not ${unit}. Give the quantity in ${found.unit}.`);
    return found?.id;
  };
}
