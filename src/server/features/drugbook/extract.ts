import { and } from 'drizzle-orm';
import type { Medicine } from '#domain/drugbook/records';
import type { Period } from '#domain/kernel/periods';
import type { ClinicFacts } from '#domain/sync/command';
import { among, type Database, enterTenants, inTenants } from '#server/platform/database/database';
import { balancesAround, happenedIn, selectLinkedLines } from './lines';
import { linePages, type Read, type RegisterHead, registerHeads } from './register-heads';
import { medicines } from './tables';

/** The part of a clinic's register that an export holds. Access to it has already been checked. */
export interface Extract {
  database: Database;
  clinic: ClinicFacts;
  period: Period;
  timeZone: string;
  /** Undefined means every medicine. */
  medicineIds: string[] | undefined;
  masked: boolean;
}

export interface Section {
  medicine: Medicine;
  /** Undefined for a medicine that was asked for, but that the clinic has never stocked. */
  head: RegisterHead | undefined;
  opening: string;
  closing: string;
}

export const readerOf =
  ({ database, clinic }: Extract): Read =>
  (work) =>
    inTenants(database, [clinic.organisationId], work);

/** Each medicine's head and balances, from one snapshot, so that they agree even while entries are arriving. */
export const sectionsOf = ({ database, clinic, period, medicineIds }: Extract): Promise<Section[]> =>
  database.system.transaction(
    async (tx) => {
      await enterTenants(tx, [clinic.organisationId]);
      const heads = await registerHeads(tx, clinic.id, medicineIds);
      const wanted = among(medicines.id, medicineIds ?? heads.map(({ medicineId }) => medicineId));
      const sections: Section[] = [];
      for (const medicine of await tx.select().from(medicines).where(wanted).orderBy(medicines.name, medicines.id)) {
        const head = heads.find(({ medicineId }) => medicineId === medicine.id);
        const balances = head ? await balancesAround(tx, head.id, period) : { opening: '0', closing: '0' };
        sections.push({ medicine, head, ...balances });
      }
      return sections;
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );

/** The lines that happened in the period, each page read in a transaction of its own. */
export async function* pagesOf(extract: Extract, { head }: Section) {
  if (!head) return;
  yield* linePages(head, (where, order, limit) =>
    readerOf(extract)((tx) =>
      selectLinkedLines(tx)
        .where(and(where, happenedIn(extract.period)))
        .orderBy(order)
        .limit(limit),
    ),
  );
}

export type ExportedLine = Awaited<ReturnType<typeof selectLinkedLines>>[number];
