import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { LARGEST } from '../files/public';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';

export const IMAGE_TYPE = 'image/webp';
export const THUMBNAILS_PER_CALL = 50;

/** Ids in a query string, joined by commas. */
export const idList = (most: number) =>
  z
    .string({ error: 'Give ids, joined by commas.' })
    .transform((joined) => joined.split(',').map((one) => one.trim()))
    .pipe(z.array(id).max(most, `Give at most ${most} ids.`));

const storedImage = z.object({
  id: z.string(),
  name: z.string(),
  url: z.string().meta({ description: 'It needs the bearer, like any other call.' }),
});

export const uploadStoreMedia = defineContract({
  name: 'uploadStoreMedia',
  summary: 'Store one picture for a page, a brand or a category',
  method: 'POST',
  path: '/api/v1/store/jsonSettings/uploadMedia',
  access: { anywhere: 'store.manage' },
  input: z.object({}),
  files: { field: 'file', most: 1, largest: LARGEST.photo },
  output: storedImage,
});

export const uploadProductImages = defineContract({
  name: 'uploadProductImages',
  summary: 'Store pictures, all or none, and get the ids that a product takes',
  method: 'POST',
  path: '/api/v1/store/products/uploadImages',
  access: { anywhere: 'store.manage' },
  input: z.object({
    key: optionalText(120).optional().meta({ description: 'Names the pictures, in place of their files’ names.' }),
  }),
  files: { field: 'files', most: 10, largest: 4 * LARGEST.photo },
  output: z.object({ images: z.array(storedImage) }),
});

export const getStoreImage = defineContract({
  name: 'getStoreImage',
  summary: 'Fetch one of the store’s pictures',
  method: 'GET',
  path: '/api/v2/store/images/{id}',
  access: { anywhere: 'shop.buy' },
  input: z.object({ id }),
  output: new Media(IMAGE_TYPE),
});

export const getStoreThumbnails = defineContract({
  name: 'getStoreThumbnails',
  summary: 'Fetch several thumbnails as data URLs. Those that do not exist are left out',
  method: 'GET',
  path: '/api/v2/store/thumbnails',
  access: { anywhere: 'shop.buy' },
  input: z.object({ ids: idList(THUMBNAILS_PER_CALL) }),
  output: z.object({ thumbnails: z.array(z.object({ id: z.string(), url: z.string() })) }),
});
