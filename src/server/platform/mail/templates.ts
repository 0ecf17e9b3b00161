import { eq, isNull, sql } from 'drizzle-orm';
import { Liquid } from 'liquidjs';
import type { Db } from '../database/database';
import { messageTemplates } from './tables';

export type TemplateValues = Record<string, string | number | boolean | string[]>;

/** Something that people are told of, with its default wording as Liquid that yields plain text. */
export interface EventKind<Values extends TemplateValues = TemplateValues> {
  /** Keys its stored template, so it never changes. */
  name: string;
  /** The heading in the app, and the email's subject. */
  title: string;
  body: string;
  /** The label of the email's link. */
  action?: string;
  /** Every value that its template may use. None may say anything of a patient, because email is not private. */
  example: Values;
}

export const defineEvent = <Values extends TemplateValues>(event: EventKind<Values>) => event;

// An empty set of templates keeps `include` and `render` away from the disk.
const liquid = new Liquid({ templates: {}, strictVariables: true, strictFilters: true, renderLimit: 1000 });

export async function storeTemplates(db: Db, events: readonly EventKind[]): Promise<void> {
  if (events.length === 0) return;
  await db
    .insert(messageTemplates)
    .values(events.map(({ name, title, body, action = 'Open Ampoule' }) => ({ event: name, title, body, action })))
    .onConflictDoUpdate({
      target: messageTemplates.event,
      set: { title: sql`excluded.title`, body: sql`excluded.body`, action: sql`excluded.action` },
      setWhere: isNull(messageTemplates.editedAt),
    });
}

export async function renderEvent(db: Db, event: string, values: TemplateValues) {
  const [template] = await db.select().from(messageTemplates).where(eq(messageTemplates.event, event));
  if (!template) throw new Error(`No feature lists the event ${event}`);
  const render = async (source: string) => String(await liquid.parseAndRender(source, values)).trim();
  return {
    title: (await render(template.title)).replace(/\s*[\r\n]\s*/g, ' '),
    body: await render(template.body),
    action: await render(template.action),
  };
}

const LAYOUT =
  liquid.parse(`<!doctype html><html lang="en-AU"><body style="font:16px/1.5 system-ui,sans-serif;color:#14201b">
<div style="max-width:560px;margin:auto;padding:24px">
<p style="color:#12402f;font-weight:600">Ampoule</p>
<h1 style="font-size:22px">{{ subject | escape }}</h1>
<p>{{ body | escape | newline_to_br }}</p>
{% if url %}<p><a href="{{ url | escape }}" style="display:inline-block;padding:12px 16px;border-radius:8px;background:#12402f;color:#fff;text-decoration:none">{{ action | escape }}</a></p>{% endif %}
</div></body></html>`);

export const asHtml = async (email: { subject: string; body: string; action: string | null; url: string | null }) =>
  String(await liquid.render(LAYOUT, email));
