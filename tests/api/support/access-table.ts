const PARTS = Object.values<{ table: string; inputs: object }>(import.meta.glob('../access/*.ts', { eager: true }));

/** By operation, the fields that make its input valid, given a prepared clinic, the server and the caller's account. */
export const INPUTS = Object.assign({}, ...PARTS.map(({ inputs }) => inputs));

/**
 * Who may call what. Each demo account holds every permission its role can have, and calls about its own clinic.
 * `limited` is a nurse with no permissions. The supplier has no clinic, and like the stranger (a nurse of another
 * organisation) asks about Banksia Surry Hills. Where those two get `ok`, the answer must say nothing of that clinic.
 */
const TABLE = PARTS.map(({ table }) => table).join('');

/** The table's columns, in order. */
export const CALLERS = `superadmin admin orgowner franchise clinic doctorclinic dermaspecialist doctor nurse basic
  supplier limited outsider anonymous`.split(/\s+/);

export const ACCESS = Object.fromEntries(
  TABLE.split('\n')
    .filter((line) => /^\w/.test(line))
    .map((line) => line.split(/ +/))
    .map(([name, ...cells]) => [
      name,
      Object.fromEntries(CALLERS.map((caller, at) => [caller, cells[at] === 'ok' ? 200 : Number(cells[at])])),
    ]),
);
