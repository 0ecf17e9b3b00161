import * as z from 'zod';
import { deriveId } from '#domain/kernel/ids';
import { defineJob, type JobCall } from '#server/platform/jobs/job';
import { queueEmails } from '#server/platform/mail/send';
import { type EventKind, renderEvent, type TemplateValues } from '#server/platform/mail/templates';
import { recipient, usersAmong } from './recipients';
import { notifications } from './tables';

const notice = z.object({
  event: z.string(),
  /** Each recipient hears of an event once for each key, however often it is raised. */
  key: z.string(),
  to: z.array(recipient),
  /** The user who caused it, and need not be told. */
  exceptUserId: z.string().optional(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])),
  /** A screen by its name, since its address differs from role to role, and its route's and query's values. */
  link: z.object({ screen: z.string(), values: z.record(z.string(), z.string()).optional() }).optional(),
  at: z.string(),
});
type Notice = z.infer<typeof notice>;

async function deliver(call: JobCall, { event, key, to, exceptUserId, values, link, at }: Notice): Promise<void> {
  const { tx, services } = call;
  const { title, body, action } = await renderEvent(tx, event, values);
  const idFor = (who: string) => deriveId('notification', event, key, who);
  const people = (await usersAmong(tx, to)).filter(({ id }) => id !== exceptUserId);
  const shown = { event, title, body, screen: link?.screen, screenValues: link?.values ?? {}, createdAt: at };
  if (people.length > 0) {
    await tx
      .insert(notifications)
      .values(people.map(({ id }) => ({ ...shown, id: idFor(id), userId: id })))
      .onConflictDoNothing();
  }
  const ownPaths = new Map(to.flatMap((one) => ('userId' in one ? [[one.userId, one.path] as const] : [])));
  const addresses = [
    ...people.map(({ id, email }) => ({
      id: idFor(id),
      email,
      path: ownPaths.get(id) ?? `/notifications?open=${idFor(id)}`,
    })),
    ...to.flatMap((one) => ('email' in one ? { ...one, id: idFor(one.email.toLowerCase()) } : [])),
  ];
  const written = { subject: title, body, action, createdAt: at };
  await queueEmails(
    call,
    addresses.map(({ id, email, path = '/' }) => ({
      ...written,
      id,
      recipient: email.toLowerCase(),
      url: services.settings.publicUrl + path,
    })),
  );
}

export const deliverNotice = defineJob({
  name: 'notifications.deliver',
  data: notice,
  run: (data, services) => services.database.system.transaction((tx) => deliver({ tx, services }, data)),
});

/** Tells people of an event, in the app and by email, if and once the caller's transaction commits. */
export async function notify<Values extends TemplateValues>(
  { tx, services }: JobCall,
  event: EventKind<Values>,
  details: Omit<Notice, 'event' | 'values' | 'at'> & { values: NoInfer<Values>; at?: string },
): Promise<void> {
  // Only what the event declares goes on, so that a whole row passed by mistake cannot reach an edited template.
  const values = Object.fromEntries(Object.entries(details.values).filter(([name]) => name in event.example));
  await services.jobs.enqueue(tx, deliverNotice, { at: services.now(), ...details, event: event.name, values });
}
