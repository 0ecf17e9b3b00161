import { withLegacyId } from '#domain/api/editing';
import * as contracts from '#domain/aftercare/contracts';
import { settingsId, type Template } from '#domain/aftercare/records';
import { buildSheet, settingsFor, templateFor } from '#domain/aftercare/sheet';
import type { Paging } from '#domain/api/lists';
import { distinct } from '#domain/kernel/grouping';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { invalidField } from '#domain/kernel/refusal';
import { loadList, loadProducts } from '#server/features/formulary/public';
import type { Db } from '#server/platform/database/database';
import { handle } from '#server/platform/http/handler';
import { rowById, rowsWhere } from '#server/platform/database/rows';
import { given, oneRow, saveEdit } from '#server/platform/sync/save-edit';
import { browse, ownerFor, ownOrShared, toChange, toRead } from '#server/platform/tenancy/owners';
import { aftercareSettings, aftercareTemplates } from './tables';

const CAN = 'consent.design';
const NOUN = 'aftercare template';
const UNSET = { care: '', warningSigns: '', afterHours: '', closing: '' };

export const loadWording = async (tx: Db, organisationId: string) => ({
  templates: await loadList(tx, aftercareTemplates, organisationId),
  settings: await rowsWhere(tx, aftercareSettings, ownOrShared(aftercareSettings.organisationId, organisationId)),
});

async function presenter(tx: Db, organisationId: string) {
  const products = await loadProducts(tx, organisationId);
  return (template: Template & { version: number }): contracts.ShownTemplate => ({
    ...withLegacyId(template),
    organizationId: template.organisationId,
    products: products.filter(({ id }) => template.productIds.includes(id)),
  });
}

async function listFor(tx: Db, organisationId: string, input: Paging) {
  const isShared = (template: Template) => Number(template.organisationId === PLATFORM_ID);
  const all = (await loadList(tx, aftercareTemplates, organisationId)).toSorted((a, b) => isShared(a) - isShared(b));
  return browse(all.map(await presenter(tx, organisationId)), input);
}

async function productsNamed(tx: Db, organisationId: string, productIds: string[]) {
  const products = (await loadProducts(tx, organisationId)).filter(({ id }) => productIds.includes(id));
  if (products.length < distinct(productIds).length) throw invalidField('productIds', 'That product was not found.');
  return products;
}

async function shownSettings(tx: Db, organisationId: string): Promise<contracts.ShownSettings> {
  const { settings } = await loadWording(tx, organisationId);
  const own = settings.find((one) => one.organisationId === organisationId);
  const others = settings.filter((one) => one !== own);
  return {
    ...UNSET,
    version: 0,
    ...own,
    organizationId: organisationId,
    inherited: settingsFor(others, organisationId),
  };
}

export const templateHandlers = [
  handle(contracts.listTemplates, async ({ organizationId, ...input }, call) =>
    listFor(call.tx, await ownerFor(call, organizationId, CAN), input),
  ),

  handle(contracts.listPlatformTemplates, (input, { tx }) => listFor(tx, PLATFORM_ID, input)),

  handle(contracts.listProducts, async ({ organizationId, ...input }, call) => {
    const organisationId = await ownerFor(call, organizationId, CAN);
    const templates = await loadList(call.tx, aftercareTemplates, organisationId);
    const products = (await loadProducts(call.tx, organisationId)).map((product) => {
      const used = templateFor(templates, organisationId, product.id);
      return { ...product, templateId: used?.id ?? null, templateName: used?.name ?? null };
    });
    return browse(products, input);
  }),

  handle(contracts.getTemplate, async ({ id }, call) => {
    const template = await toRead(call, await rowById(call.tx, aftercareTemplates, id), NOUN, CAN);
    return (await presenter(call.tx, template.organisationId))(template);
  }),

  handle(contracts.saveTemplate, async ({ id, version, organizationId, ...fields }, call) => {
    const { tx } = call;
    const found = await rowById(tx, aftercareTemplates, id);
    const organisationId = found
      ? (await toChange(call, found, NOUN, CAN)).organisationId
      : await ownerFor(call, organizationId, CAN);
    const saved = await saveEdit(call, {
      ...oneRow(tx, aftercareTemplates, id),
      organisationId,
      noun: NOUN,
      seen: version,
      async change(before) {
        const active = fields.active ?? before?.active ?? true;
        const products = await productsNamed(tx, organisationId, fields.productIds);
        const others = (await loadList(tx, aftercareTemplates, organisationId)).filter((one) => one.id !== id);
        for (const product of active ? products : []) {
          const other = templateFor(others, organisationId, product.id);
          if (other?.organisationId === organisationId)
            throw invalidField('productIds', `${product.name} already has the template “${other.name}”.`);
        }
        return { ...fields, active, productIds: distinct(fields.productIds).toSorted() };
      },
    });
    return (await presenter(tx, organisationId))(saved);
  }),

  handle(contracts.getSettings, async ({ organizationId }, call) =>
    shownSettings(call.tx, await ownerFor(call, organizationId, CAN)),
  ),

  handle(contracts.saveSettings, async ({ organizationId, version, ...changes }, call) => {
    const organisationId = await ownerFor(call, organizationId, CAN);
    await saveEdit(call, {
      ...oneRow(call.tx, aftercareSettings, settingsId(organisationId)),
      organisationId,
      noun: 'wording',
      seen: version,
      change: (before) => ({ ...UNSET, ...before, ...given(changes) }),
    });
    return shownSettings(call.tx, organisationId);
  }),

  handle(contracts.previewAftercare, async ({ organizationId, productIds, template, settings = {} }, call) => {
    const organisationId = await ownerFor(call, organizationId, CAN);
    const now = call.services.now();
    const stored = await loadWording(call.tx, organisationId);
    const draft = { id: '', organisationId, name: '', active: true, productIds };
    const own = stored.settings.find((one) => one.organisationId === organisationId);
    const example = { areaName: 'Example area', side: null, batch: 'EXAMPLE', prescriberName: 'Example Prescriber' };
    const doses = (await productsNamed(call.tx, organisationId, productIds)).map(({ id, name, unit }) => ({
      ...example,
      medicineId: id,
      medicineName: name,
      unit,
      quantity: '1',
      active: true,
      givenAt: now,
    }));
    const treatment = { treatmentTypeName: 'Example treatment', injectorName: call.actor.name, nextDueOn: null };
    return buildSheet({
      clinic: { name: 'Example Clinic', timeZone: 'Australia/Sydney' },
      patient: { givenName: 'Example', familyName: 'Patient' },
      treatment: { ...treatment, organisationId, occurredAt: now },
      doses,
      templates: template ? [{ ...draft, ...template }] : stored.templates,
      settings: [{ ...draft, ...UNSET, ...own, ...given(settings) }, ...stored.settings],
    });
  }),
];
