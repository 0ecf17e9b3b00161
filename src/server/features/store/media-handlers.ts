import { buffer } from 'node:stream/consumers';
import { and, type SQL, sql } from 'drizzle-orm';
import { type Actor, capabilitiesAnywhere } from '#domain/access/actor';
import { labelOf } from '#domain/files/public';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { invalidField, notFound, Refusal } from '#domain/kernel/refusal';
import * as calls from '#domain/store/media-contracts';
import { recordAudit } from '#server/platform/audit/record';
import type { Caller } from '#server/platform/auth/authenticate';
import { among } from '#server/platform/database/database';
import { type Exchange, handleUnscoped, withinTenants } from '#server/platform/http/handler';
import { imageKeyOf, putImage, recordImage, renderImage } from './media';
import { storeMedia } from './tables';

const showsNoMedicine = (actor: Actor): SQL | undefined =>
  capabilitiesAnywhere(actor).includes('shop.see-medicines')
    ? undefined
    : sql`not exists (
        select from store_products p
        where p.prescription_only and (
          p.id in (select product_id from store_product_images where media_id = store_media.id)
          or p.brand_id in (select id from brands where image_id = store_media.id)))`;

async function imagesFor({ services, actor }: Exchange & Caller, ids: readonly string[]): Promise<string[]> {
  const rows = await services.database.system
    .select({ id: storeMedia.id })
    .from(storeMedia)
    .where(and(among(storeMedia.id, ids), showsNoMedicine(actor)));
  return rows.map(({ id }) => id);
}

async function keepSent(call: Exchange & Caller, action: string, field: string, given?: string) {
  const { services, actor } = call;
  const images = [];
  for (const file of call.files) {
    const name = labelOf(file.name);
    const image = await renderImage(file).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      const message = `${name}: ${error.message}`;
      throw new Refusal(error.kind, message, { code: error.code, fields: { [field]: message } });
    });
    images.push({ ...image, name: given || name, url: calls.getStoreImage.path.replace('{id}', image.id) });
  }
  for (const image of images) await putImage(services, image);
  const kept = images;
  const by = { at: services.now(), organisationId: PLATFORM_ID, actorId: actor.id, action };
  await withinTenants(call, async (within) => {
    for (const image of kept) await recordImage(within, image, image.name);
    await recordAudit(
      within.tx,
      kept.map(({ id }) => ({ ...by, recordId: id })),
    );
  });
  return kept;
}

export const mediaHandlers = [
  handleUnscoped(calls.uploadStoreMedia, async (_, call) => {
    const [image] = await keepSent(call, calls.uploadStoreMedia.name, 'file');
    if (!image) throw invalidField('file', 'Choose a picture.');
    return image;
  }),

  handleUnscoped(calls.uploadProductImages, async ({ key }, call) => ({
    images: await keepSent(call, calls.uploadProductImages.name, 'files', key),
  })),

  handleUnscoped(calls.getStoreImage, async ({ id }, call) => {
    const [allowed] = await imagesFor(call, [id]);
    const stream = allowed && (await call.services.files.get(imageKeyOf(allowed, 'large')));
    if (!stream) throw notFound('picture');
    return { stream };
  }),

  handleUnscoped(calls.getStoreThumbnails, async ({ ids }, call) => {
    const found = await Promise.all(
      (await imagesFor(call, ids)).map(async (id) => {
        const stream = await call.services.files.get(imageKeyOf(id, 'thumbnail'));
        return stream
          ? { id, url: `data:${calls.IMAGE_TYPE};base64,${(await buffer(stream)).toString('base64')}` }
          : [];
      }),
    );
    return { thumbnails: found.flat() };
  }),
];
