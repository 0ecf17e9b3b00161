import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import type { Capability } from '#domain/access/capabilities';
import type { Contract } from '#domain/api/contract';
import { changing, creating, owner, withLegacyId } from '#domain/api/editing';
import { type Paging, wholeList } from '#domain/api/lists';
import * as contracts from '#domain/formulary/list-contracts';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { invalidField, notFound } from '#domain/kernel/refusal';
import { type Call, handle } from '#server/platform/http/handler';
import { rowById } from '#server/platform/database/rows';
import { given, oneRow, requireOwnName, saveEdit } from '#server/platform/sync/save-edit';
import { browse, ownerFor, toChange, toRead } from '#server/platform/tenancy/owners';
import { loadList } from './load-catalogue';
import { productFamilies, productMethods, treatmentAreas, treatmentTypes } from './tables';

type List = typeof productFamilies | typeof productMethods | typeof treatmentAreas | typeof treatmentTypes;
type Operation = Contract<z.ZodObject, z.ZodObject, { anywhere: Capability }>;

/** The organisation that a custom record belongs to. The platform has its own calls. */
export async function customOwner(call: Call, named: string | undefined): Promise<string> {
  const organisationId = await ownerFor(call, named, 'medicines.customise');
  if (organisationId === PLATFORM_ID) throw invalidField('organizationId', 'Name the organisation that it is for.');
  return organisationId;
}

/** A record that the caller may change by a call for custom records, or by one for the platform's. */
export async function ownRecord<T extends { organisationId: string }>(
  call: Call,
  found: T | undefined,
  noun: string,
  custom: boolean,
): Promise<T> {
  const record = await toChange(call, found, noun, custom ? 'medicines.customise' : 'formulary.curate');
  if ((record.organisationId !== PLATFORM_ID) !== custom) throw notFound(noun);
  return record;
}

function editors(table: List, operations: Record<'create' | 'update' | 'archive', Operation> & { noun: string }) {
  const { noun } = operations;
  const custom = operations.create.access.anywhere === 'medicines.customise';

  async function save(call: Call, id: string, organisationId: string, seen: number | 'new' | undefined, input: object) {
    const changes = Object.fromEntries(Object.entries(given(input)).filter(([name]) => name in table));
    const saved = await saveEdit(call, {
      ...oneRow(call.tx, table, id),
      organisationId,
      noun,
      seen,
      async change(before) {
        const record = { name: '', active: true, ...before, ...changes, id };
        requireOwnName(await loadList(call.tx, table, organisationId), record, noun);
        return record;
      },
    });
    return withLegacyId(saved);
  }

  async function change({ id, version, ...changes }: Record<string, unknown>, call: Call) {
    const found = await rowById(call.tx, table, changing.id.parse(id));
    const record = await ownRecord(call, found, noun, custom);
    return save(call, record.id, record.organisationId, changing.version.parse(version), changes);
  }

  return [
    handle(operations.create, async ({ id, ...fields }, call) => {
      const named = owner.organizationId.parse(fields.organizationId);
      const organisationId = custom ? await customOwner(call, named) : PLATFORM_ID;
      return save(call, creating.id.parse(id) ?? randomUUID(), organisationId, 'new', fields);
    }),
    handle(operations.update, change),
    handle(operations.archive, ({ id }, call) => change({ id, active: false }, call)),
  ];
}

const lister =
  <Table extends List>(table: Table) =>
  async (input: Paging, { tx }: Call) =>
    browse(await loadList(tx, table, PLATFORM_ID), input);

const reader =
  <Table extends List>(table: Table, noun: string) =>
  async ({ id }: { id: string }, call: Call) =>
    withLegacyId(await toRead(call, await rowById(call.tx, table, id), noun, 'clinic.enter'));

export const listHandlers = [
  ...editors(productFamilies, contracts.families),
  ...editors(productMethods, contracts.methods),
  ...editors(treatmentTypes, contracts.types),
  ...editors(treatmentAreas, contracts.areas),
  ...editors(treatmentAreas, contracts.customAreas),
  handle(contracts.listFamilies, lister(productFamilies)),
  handle(contracts.listMethods, lister(productMethods)),
  handle(contracts.listTypes, lister(treatmentTypes)),
  handle(contracts.listAreas, lister(treatmentAreas)),
  handle(contracts.getType, reader(treatmentTypes, 'treatment type')),
  handle(contracts.getArea, reader(treatmentAreas, 'area')),

  handle(contracts.listAllAreas, async ({ organizationId, archived = false }, call) => {
    const all = await loadList(call.tx, treatmentAreas, await ownerFor(call, organizationId, 'clinic.enter'));
    return wholeList(all.filter(({ active }) => active !== archived));
  }),
];
