import { and, eq, gt, inArray } from 'drizzle-orm';
import { scripts } from '#domain/scripts/records';
import { defineEvent, notify, type Recipient } from '#server/features/notifications/public';
import { onWrite } from '#server/platform/jobs/on-write';
import { scripts as stored } from './tables';

const example = { clinic: 'Example Clinic', by: 'A colleague', reference: 'RX-1A2B3C4D' };

const waiting = defineEvent<typeof example & { outside: boolean }>({
  name: 'scripts.waiting',
  title: '{% if outside %}Confirm a script for {{ clinic }}{% else %}{{ clinic }} is waiting for a script{% endif %}',
  body: '{{ by }} {% if outside %}recorded {{ reference }} as given by you outside the app{% else %}requested {{ reference }}{% endif %}.',
  action: 'Open the script',
  example: { ...example, outside: false },
});

const decided = defineEvent<typeof example & { outcome: string; used: boolean }>({
  name: 'scripts.decided',
  title: 'Script {{ reference }} was {{ outcome }}',
  body: '{{ by }} {{ outcome }} it for {{ clinic }}.{% if used %} Doses have already been charted under it, and need a review.{% endif %}',
  action: 'Open the script',
  example: { ...example, outcome: 'signed', used: false },
});

export const scriptEvents = [waiting, decided];

export const scriptJobs = [
  onWrite({
    name: waiting.name,
    collection: scripts,
    when: ({ status, customPrescriberId, treatmentsUsed }) =>
      (status === 'requested' || status === 'unconfirmed') && !customPrescriberId && treatmentsUsed === 0,
    async run({ id, clinicId, prescriberUserId: userId, reference, origin, recordedById, recordedByName }, call) {
      const stillWaiting = and(eq(stored.id, id), inArray(stored.status, ['requested', 'unconfirmed']));
      if (!(await call.tx.$count(stored, stillWaiting))) return;
      await notify(call, waiting, {
        key: id,
        to: [userId ? { userId } : { clinicId, capability: 'scripts.sign' }],
        exceptUserId: recordedById,
        values: { clinic: call.clinic.name, by: recordedByName, reference, outside: origin === 'outside' },
        link: { screen: 'script', values: { scriptId: id } },
      });
    },
  }),

  onWrite({
    name: decided.name,
    collection: scripts,
    when: ({ status, signedAt }) => status === 'declined' || signedAt !== null,
    async run(script, call) {
      const { id, clinicId, status, reference, signedAt, closedAt } = script;
      // Each treatment writes the script again, and that is no news.
      if ((closedAt ?? signedAt) !== call.savedAt) return;
      const used = status === 'declined' && script.treatmentsUsed > 0;
      const outcome = status !== 'issued' ? status : script.origin === 'app' ? 'signed' : 'confirmed';
      const alreadyUsed = and(eq(stored.id, id), gt(stored.treatmentsUsed, 0));
      if (outcome === 'signed' && (await call.tx.$count(stored, alreadyUsed))) return;
      const managers: Recipient[] = used ? [{ clinicId, capability: 'drugbook.manage' }] : [];
      await notify(call, decided, {
        key: `${id}/${outcome}`,
        at: call.savedAt,
        to: [{ userId: script.recordedById }, ...managers],
        exceptUserId: call.author.id,
        values: { clinic: call.clinic.name, by: call.author.name, reference, outcome, used },
        link: { screen: 'script', values: { scriptId: id } },
      });
    },
  }),
];
