import type { Column } from '../kernel/csv-header';
import { fold } from '../kernel/text';
import { type Medicine, UNITS } from './records';

export type StockColumn = 'medicine' | 'batch' | 'expiry' | 'quantity' | 'unit' | 'unitCost';

const list = (words: string) => words.split(', ');

export const LAYOUT_COLUMNS: Column<StockColumn>[] = [
  {
    key: 'medicine',
    required: true,
    names: ['Medicine', ...list('medicine name, medication, medication name, drug, drug name, product, product name')],
    otherwise: list('item, item name, stock item, name, description, item description, product description, brand'),
  },
  {
    key: 'batch',
    names: ['Batch', ...list('batch no, batch number, batch code, batch id, lot, lot no, lot number, batch/lot')],
    otherwise: list('lot/batch, batch/lot no, batch/lot number, lot/batch no, lot/batch number, lot code, BN'),
  },
  {
    key: 'expiry',
    names: ['Expiry', ...list('expiry date, exp, exp date, expires, expires on, expiration, expiration date')],
    otherwise: list('use by, use by date, date of expiry, batch expiry, best before'),
  },
  {
    key: 'quantity',
    required: true,
    names: ['Quantity', ...list('qty, quantity on hand, qty on hand, stock on hand, SOH, on hand, opening balance')],
    otherwise: list('balance, count, counted, stock, in stock, qty in stock, opening stock, opening qty, amount'),
  },
  { key: 'unit', names: ['Unit', ...list('UOM, unit of measure')], otherwise: list('units, measure') },
  {
    key: 'unitCost',
    names: ['Unit cost', ...list('cost per unit, cost/unit, unit cost ex GST, cost each, cost price')],
    otherwise: list('unit price, price per unit, cost'),
  },
];

const SPELLINGS: Record<Medicine['unit'], RegExp> = {
  units: /^(?:u|iu|units?)$/,
  mL: /^(?:mls?|cc|millilit(?:re|er)s?)$/,
  mg: /^(?:mgs?|milligrams?)$/,
  g: /^(?:g|gm|grams?)$/,
  vials: /^vials?$/,
  ampoules: /^(?:amps?|ampo?ules?)$/,
  tablets: /^(?:tabs?|tablets?)$/,
};

/** The register's word for a unit. One that it does not count in, such as `boxes`, stays as typed. */
export function unitNamed(typed: string): string {
  const word = fold(typed).replace(/[.() ]/g, '');
  return UNITS.find((unit) => SPELLINGS[unit].test(word)) ?? typed.toLowerCase();
}
