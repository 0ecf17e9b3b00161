import { randomUUID } from 'node:crypto';
import { and, desc, eq, getTableColumns, isNotNull, isNull, or } from 'drizzle-orm';
import { asList, offsetOf } from '#domain/api/lists';
import * as calls from '#domain/shop/enquiry-contracts';
import { defineEvent, notify } from '#server/features/notifications/public';
import { shopFor } from '#server/features/store/public';
import { among, containing } from '#server/platform/database/database';
import { rowById } from '#server/platform/database/rows';
import { handle } from '#server/platform/http/handler';
import { oneRow, saveEdit } from '#server/platform/sync/save-edit';
import { clinicOrUsual, clinicsCovered } from '#server/platform/tenancy/clinic-access';
import { clinics } from '#server/platform/tenancy/tables';
import { found, productFor } from './open-shop';
import { productEnquiries as enquiries } from './tables';

// An email is read before any sign-in, so neither names the product or repeats what was typed.

const asked = defineEvent({
  name: 'shop.enquiry-made',
  title: '{{ clinic }} has asked about a product',
  body: '{{ asker }} is waiting for an answer.',
  action: 'Read the question',
  example: { clinic: 'Banksia Surry Hills', asker: 'Priya Castellan' },
});

const answered = defineEvent({
  name: 'shop.enquiry-answered',
  title: 'Your question about a product has an answer',
  body: '{{ answerer }} has answered it.',
  action: 'Read the answer',
  example: { answerer: 'Felix Adeyemi' },
});

export const events = [asked, answered];

export const enquiryHandlers = [
  handle(calls.askAboutProduct, async ({ id = randomUUID(), clinicId, productId, message }, call) => {
    const { actor, services, tx } = call;
    const clinic = await clinicOrUsual(call, clinicId, 'shop.buy');
    const product = productFor(await shopFor(call, clinic), productId);
    const enquiry = await saveEdit(call, {
      ...oneRow(tx, enquiries, id),
      organisationId: clinic.organisationId,
      noun: 'enquiry',
      seen: 'new',
      change: (before) => ({
        clinicId: clinic.id,
        productId,
        message,
        askedById: actor.id,
        ...(!before && { productName: product.name, askedByName: actor.name, askedAt: services.now() }),
      }),
    });
    const values = { clinic: clinic.name, asker: actor.name };
    await notify(call, asked, {
      key: id,
      to: [{ platform: 'store.manage' }],
      values,
      link: { screen: 'store-enquiries' },
    });
    return enquiry;
  }),

  handle(calls.listEnquiries, async ({ clinicId, productId, status, search, ...page }, call) => {
    const words = [enquiries.productName, enquiries.message, enquiries.askedByName];
    const where = and(
      among(enquiries.clinicId, await clinicsCovered(call, clinicId, 'shop.buy')),
      productId ? eq(enquiries.productId, productId) : undefined,
      status && (status === 'open' ? isNull : isNotNull)(enquiries.answer),
      search ? or(...words.map((column) => containing(column, search))) : undefined,
    );
    const items = await call.tx
      .select({ ...getTableColumns(enquiries), clinicName: clinics.name, timeZone: clinics.timeZone })
      .from(enquiries)
      .innerJoin(clinics, eq(clinics.id, enquiries.clinicId))
      .where(where)
      .orderBy(desc(enquiries.askedAt), enquiries.id)
      .limit(page.limit)
      .offset(offsetOf(page));
    return asList(items, await call.tx.$count(enquiries, where), page);
  }),

  handle(calls.answerEnquiry, async ({ id, version, answer }, call) => {
    const { actor, services, tx } = call;
    const { organisationId } = found(await rowById(tx, enquiries, id), 'enquiry');
    const enquiry = await saveEdit(call, {
      ...oneRow(tx, enquiries, id),
      organisationId,
      noun: 'enquiry',
      seen: version,
      change: (before) =>
        before?.answer === answer ? {} : { answer, answeredAt: services.now(), answeredByName: actor.name },
    });
    await notify(call, answered, {
      key: `${id}/${enquiry.version}`,
      to: [{ userId: enquiry.askedById }],
      values: { answerer: actor.name },
      link: { screen: 'product', values: { id: enquiry.productId, clinic: enquiry.clinicId } },
    });
    return enquiry;
  }),
];
