import { notFound } from '#domain/kernel/refusal';
import { deleteUploadedFile, uploadImage } from '#domain/pictures/public';
import type { Feature } from '#server/platform/feature';
import { audited, handle, handleInSteps } from '#server/platform/http/handler';
import { namedFiles, preparePicture, removePicture, uploadedBy } from './keep';
import { pictures } from './tables';

export { pictureLinks, preparePicture, removePicture, requireOwnPicture } from './keep';
export { type ImageSource, renderPicture } from './render';
export { pictures };

export const picturesFeature: Feature = {
  handlers: [
    handleInSteps(uploadImage, async (input, exchange) => {
      const keep = await preparePicture(exchange.files[0]);
      return audited(exchange, uploadImage.name, input, (call) => keep(call, 'profile', call.actor.id));
    }),

    handle(deleteUploadedFile, async ({ url: id }, call) => {
      if ((await call.tx.$count(pictures, uploadedBy(call, id))) === 0) throw notFound('picture');
      await removePicture(call, id);
      return { id };
    }),
  ],
  syncedTables: [],
  namedFiles,
};
