import { type Verification, verifyDrugbook } from '#domain/drugbook/oversight-contracts';
import { add, formatNumber, fromHundredths, type Quantity } from '#domain/kernel/quantity';
import { countOf } from '#domain/kernel/text';
import { handle } from '#server/platform/http/handler';
import { CHAIN_START, hashLine } from './hash-chain';
import { linePages, type Read, type RegisterHead, registerHeads } from './register-heads';
import { registerLines } from './tables';

type Fault = Omit<Verification['faults'][number], 'medicineName'>;
type StoredLine = typeof registerLines.$inferSelect;

/** What the lines found sound so far add up to. */
interface Tally {
  lines: number;
  lastId: string | null;
  hash: string;
  balance: Quantity;
  batches: Map<string, Quantity>;
}

const missingAfter = ({ lines }: Tally): Fault => ({ number: lines + 1, lineId: null, cause: 'The line is missing.' });

const disagreement = (what: string, stored: Quantity, worked: Quantity) =>
  stored === worked
    ? undefined
    : `${what} is ${formatNumber(stored)}, but the lines add up to ${formatNumber(worked)}.`;

/** Adds a line to the tally, unless it is faulty. */
function admit(line: StoredLine, tally: Tally, head: RegisterHead): Fault | undefined {
  if (line.number > tally.lines + 1) return missingAfter(tally);
  const fault = (cause: string) => ({ number: line.number, lineId: line.id, cause });
  if (line.number <= tally.lines) return fault('The line is out of sequence.');
  if (line.number > head.lineCount) return fault(`The register counts only ${countOf(head.lineCount, 'line')}.`);
  if (line.hash !== hashLine(tally.hash, line)) {
    return fault('Its hash does not match: it, or the line before it, has been altered.');
  }
  if (line.clinicId !== head.clinicId || line.medicineId !== head.medicineId) {
    return fault('The line belongs to another clinic or medicine than its register does.');
  }
  const balance = add(tally.balance, line.quantity);
  const batchBalance = add(tally.batches.get(line.stockBatchId) ?? '0', line.quantity);
  const cause =
    disagreement('Its balance', line.balance, balance) ??
    disagreement('Its batch balance', line.batchBalance, batchBalance);
  if (cause) return fault(cause);
  Object.assign(tally, { lines: line.number, lastId: line.id, hash: line.hash, balance });
  tally.batches.set(line.stockBatchId, batchBalance);
  return undefined;
}

/** No later hash vouches for the last line, so the totals kept outside the chain do. */
function faultAtEnd(tally: Tally, head: RegisterHead): Fault | undefined {
  if (tally.lines < head.lineCount) return missingAfter(tally);
  const ofBatches = head.batches.map(({ id, batch, hundredths }) =>
    disagreement(
      batch ? `The balance of batch ${batch}` : 'The balance with no batch',
      fromHundredths(BigInt(hundredths)),
      tally.batches.get(id) ?? '0',
    ),
  );
  const cause = disagreement('The register’s balance', head.balance, tally.balance) ?? ofBatches.find(Boolean);
  return cause ? { number: tally.lines, lineId: tally.lastId, cause } : undefined;
}

/** Walks one register as far as its first fault. `lines` and `hash` are those of the sound part. */
export async function verifyRegister(read: Read, head: RegisterHead) {
  const tally: Tally = { lines: 0, lastId: null, hash: CHAIN_START, balance: '0', batches: new Map() };
  const result = (fault: Fault | undefined) => ({ lines: tally.lines, hash: tally.hash, fault });
  const pages = linePages(head, (where, order, limit) =>
    read((tx) => tx.select().from(registerLines).where(where).orderBy(order).limit(limit)),
  );
  for await (const lines of pages) {
    for (const line of lines) {
      const fault = admit(line, tally, head);
      if (fault) return result(fault);
    }
  }
  return result(faultAtEnd(tally, head));
}

export async function verifyClinic(read: Read, clinicId: string): Promise<Verification> {
  const verification: Verification = { lines: 0, faults: [] };
  for (const head of await read((tx) => registerHeads(tx, clinicId))) {
    const { lines, fault } = await verifyRegister(read, head);
    verification.lines += lines;
    if (fault) verification.faults.push({ medicineName: head.medicineName, ...fault });
  }
  return verification;
}

export const verifier = handle(verifyDrugbook, (_, { tx, clinic }) => verifyClinic((work) => work(tx), clinic.id));
