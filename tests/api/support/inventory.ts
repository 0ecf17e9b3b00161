import { randomUUID } from 'node:crypto';
import { like } from 'drizzle-orm';
import { MEDICINES } from '#server/demo/medicines';
import { emails } from '#server/platform/mail/tables';
import { ok } from './drugbook';

export async function askForStock(caller, clinicId: string, more = {}) {
  const request = { id: randomUUID(), lines: [{ medicineId: MEDICINES.aurelox.id, quantity: '500' }], ...more };
  return (await ok(caller.post(`/api/v2/clinics/${clinicId}/inventory-requests`, request))).id;
}

/** The tokens that have been emailed for a request, by the name of each recipient's account. */
export async function linksFor(server, requestId: string, page = 'inventory-request'): Promise<Record<string, string>> {
  await server.runJobs();
  const sent = await server.db
    .select()
    .from(emails)
    .where(like(emails.url, `%/${page}/${requestId}?%`));
  return Object.fromEntries(
    sent.map(({ recipient, url }) => [recipient.split('@')[0], new URL(url).searchParams.get('token')]),
  );
}
