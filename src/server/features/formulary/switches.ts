import { and, eq } from 'drizzle-orm';
import { capabilitiesAnywhere } from '#domain/access/actor';
import { owner } from '#domain/api/editing';
import { SWITCHED_WITH, type Switched, SWITCHES } from '#domain/formulary/offer-contracts';
import { levelsOff, type Place, switchId } from '#domain/formulary/offers';
import { type Level, LEVELS } from '#domain/formulary/records';
import { SITES } from '#domain/formulary/sites';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { invalidField, notFound } from '#domain/kernel/refusal';
import { writeRows } from '#server/platform/database/bulk-write';
import type { Db } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { writeSynced } from '#server/platform/sync/ledger';
import { browse, ownerFor } from '#server/platform/tenancy/owners';
import { organisations } from '#server/platform/tenancy/tables';
import { alignFranchise } from './franchise-copies';
import { loadList, loadProducts, loadSwitches } from './load-catalogue';
import { clinicPlace } from './offers';
import { formularySwitches, treatmentAreas } from './tables';

async function placeFor(call: Call, level: Level, named: string | undefined): Promise<Place> {
  const can = SWITCHED_WITH[level];
  if (level === 'clinic') return clinicPlace(call, named, can);
  const { actor, tx } = call;
  const own = actor.memberships.find(({ organisationId }) => capabilitiesAnywhere(actor, organisationId).includes(can));
  const organisationId = await ownerFor(call, named ?? own?.organisationId, can);
  const isFranchise = and(eq(organisations.id, organisationId), eq(organisations.kind, 'franchise'));
  if (level === 'franchise' && !(await tx.$count(organisations, isFranchise)))
    throw invalidField('franchiseId', 'Name a franchise.');
  if (organisationId === PLATFORM_ID) throw notFound('organisation');
  return { organisationId, clinicId: null };
}

async function loadItems(tx: Db, kind: Switched, level: Level, place: Place) {
  const { organisationId } = place;
  const items =
    kind === 'products'
      ? (await loadProducts(tx, organisationId)).map((one) => ({
          ...one,
          detail: `${one.ingredient}, ${one.strength}`,
        }))
      : (await loadList(tx, treatmentAreas, organisationId)).map((one) => ({
          ...one,
          detail: one.site && SITES[one.site].label !== one.name ? SITES[one.site].label : '',
        }));
  const offFor = levelsOff(await loadSwitches(tx, organisationId), place);
  return items.map((item) => {
    const off = offFor(item.id);
    const offAt = off.find((other) => LEVELS.indexOf(other) < LEVELS.indexOf(level)) ?? null;
    return { ...item, custom: item.organisationId !== PLATFORM_ID, on: !off.includes(level), offAt };
  });
}

export const switchHandlers = Object.values(SWITCHES)
  .flatMap((byLevel) => Object.values(byLevel))
  .flatMap(({ level, kind, placeField, list, change }) => {
    const placeIn = (input: object, call: Call) =>
      placeFor(call, level, owner.organizationId.parse(Reflect.get(input, placeField)));
    return [
      handle(list, async (input, call) =>
        browse(await loadItems(call.tx, kind, level, await placeIn(input, call)), input),
      ),

      handle(change, async (input, call) => {
        const { tx, services } = call;
        const { id, on } = input;
        const place = await placeIn(input, call);
        const { organisationId } = place;
        const item = (await loadItems(tx, kind, level, place)).find((one) => one.id === id);
        if (!item) throw notFound(kind === 'products' ? 'product' : 'area');
        const row = {
          ...place,
          id: switchId(level, place, id),
          level,
          franchiseId: level === 'franchise' ? organisationId : null,
          medicineId: kind === 'products' ? id : null,
          areaId: kind === 'areas' ? id : null,
          on,
        };
        if (level === 'franchise') await alignFranchise(call, organisationId, row);
        else {
          await writeSynced(tx, services.sync, organisationId, (version) =>
            writeRows(tx, formularySwitches, [{ ...row, version }], 'replace'),
          );
        }
        return { ...item, on };
      }),
    ];
  });
