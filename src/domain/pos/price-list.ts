import * as z from 'zod';
import { medicines, ownedBy } from '../drugbook/public';
import { treatmentTypes } from '../formulary/public';
import { abn } from '../kernel/identifiers';
import { deriveId, id } from '../kernel/ids';
import { cents, formatMoney, TAX_CODES } from '../kernel/money';
import { invalidField } from '../kernel/refusal';
import { optionalText } from '../kernel/text';
import { type Decider, defineCommand } from '../sync/command';
import { PRICE_KINDS, retailPrices, type Till, tills } from './records';

const managing = { version: 1, capability: 'pos.manage', reviewWith: 'pos.manage' } as const;

export const tillOf = (decider: Decider): Till =>
  decider.get(tills, decider.clinic.id) ?? {
    ...ownedBy(decider),
    id: decider.clinic.id,
    sellerName: null,
    abn: null,
    footer: null,
    detailsSetAt: null,
    lastNumber: 0,
  };

export const setReceiptDetails = defineCommand({
  ...managing,
  name: 'pos.set-receipt-details',
  title: 'Receipt details',
  payload: z.object({
    sellerName: optionalText(120).optional(),
    abn: abn.optional(),
    footer: optionalText(500).optional(),
  }),
  describe: () => 'Receipt details changed',
  decide({ sellerName, abn: number, footer }, decider) {
    const till = tillOf(decider);
    if ((till.detailsSetAt ?? '') > decider.savedAt) return;
    const details = { sellerName: sellerName || null, abn: number ?? null, footer: footer || null };
    decider.put(tills, { ...till, ...details, detailsSetAt: decider.savedAt });
  },
});

const pricing = z.object({
  kind: z.enum(PRICE_KINDS, 'Choose what it is.'),
  priceId: id.optional().meta({ description: 'Of a retail item or a service that is being changed.' }),
  treatmentTypeId: id.optional(),
  medicineId: id.optional(),
  name: optionalText(120).optional(),
  priceCents: cents,
  taxCode: z.enum(TAX_CODES).default('gst'),
  active: z.boolean().default(true),
});

/** A treatment or a medicine has one price at a clinic, whichever tablet sets it. */
function subjectOf({ kind, priceId, treatmentTypeId, medicineId, name }: z.output<typeof pricing>, decider: Decider) {
  const plain = { treatmentTypeId: null, medicineId: null, unit: null };
  const idFor = (subjectId: string) => deriveId('retail price', decider.clinic.id, subjectId);
  if (kind === 'treatment') {
    if (!treatmentTypeId) throw invalidField('treatmentTypeId', 'Choose the treatment.');
    const type = decider.need(treatmentTypes, treatmentTypeId, 'treatmentTypeId');
    return { ...plain, id: idFor(type.id), treatmentTypeId, name: name || type.name };
  }
  if (kind === 'medicine') {
    if (!medicineId) throw invalidField('medicineId', 'Choose the medicine.');
    const medicine = decider.need(medicines, medicineId, 'medicineId');
    return { ...plain, id: idFor(medicine.id), medicineId, unit: medicine.unit, name: name || medicine.name };
  }
  if (!name) throw invalidField('name', 'Enter its name.');
  const before = priceId ? decider.need(retailPrices, priceId, 'priceId') : undefined;
  if (before?.medicineId || before?.treatmentTypeId)
    throw invalidField('kind', `This is the price of a ${before.kind}.`);
  return { ...plain, id: priceId ?? decider.id, name };
}

export const setRetailPrice = defineCommand({
  ...managing,
  name: 'pos.set-price',
  title: 'Price list',
  payload: pricing,
  describe({ name, medicineId = '', treatmentTypeId = '', priceCents, active }, records) {
    const subject =
      name ||
      (medicineId
        ? records.get(medicines, medicineId)
        : treatmentTypeId
          ? records.get(treatmentTypes, treatmentTypeId)
          : undefined
      )?.name;
    return `${subject ?? 'An item'}: ${active ? formatMoney(priceCents) : 'taken off the price list'}`;
  },
  decide(setting, decider) {
    const { kind, priceCents, taxCode, active } = setting;
    const subject = subjectOf(setting, decider);
    // A tablet that has been offline does not undo a later change.
    if ((decider.get(retailPrices, subject.id)?.setAt ?? '') > decider.savedAt) return;
    decider.put(retailPrices, {
      ...ownedBy(decider),
      ...subject,
      kind,
      priceCents,
      taxCode,
      active,
      setAt: decider.savedAt,
    });
  },
});
