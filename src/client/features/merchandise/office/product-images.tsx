import { ArrowLeft, ArrowRight, Image, Trash2 } from 'lucide-react';
import { addImages, changeImage, removeImage, type ShownProduct } from '#domain/merchandise/product-contracts';
import { useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { Tick } from '../../../ui/fields';
import { tellFailure } from '../../../ui/record-list';
import { Empty, Section } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { ImageUpload, StoreImage } from '../../store/public';

const telling = (title: string) => ({ onSuccess: () => announce({ tone: 'success', title }), onError: tellFailure });

export function ProductImages({ product: { id: productId, images } }: { product: ShownProduct }) {
  const [add, change, remove] = [useApiAction(addImages), useApiAction(changeImage), useApiAction(removeImage)];
  const upload = (
    <ImageUpload multiple label="Add images" onUploaded={(id) => add.mutateAsync({ productId, imageIds: [id] })} />
  );
  return (
    <Section title="Images" note="The first that is shown stands for the product in lists." actions={upload}>
      {images.length === 0 && (
        <Empty icon={Image} title="No images yet">
          A square picture on a plain background suits the shop best.
        </Empty>
      )}
      <ol className="grid gap-4 sm:grid-cols-2 md:grid-cols-3 xl:grid-cols-4">
        {images.map(({ id: imageId, shown }, at) => {
          const name = `image ${at + 1}`;
          const move = (to: number) =>
            change.mutate({ productId, imageId, to }, telling(`Moved to place ${to} of ${images.length}`));
          return (
            <li key={imageId} className="card space-y-1 p-3">
              <StoreImage
                imageId={imageId}
                alt={name}
                className={`aspect-square w-full rounded-lg ${shown ? '' : 'opacity-40'}`}
              />
              <Tick
                label="Shown in the shop"
                aria-label={`Shown in the shop: ${name}`}
                checked={shown}
                onChange={() =>
                  change.mutate({ productId, imageId, shown: !shown }, telling(shown ? 'Image hidden' : 'Image shown'))
                }
              />
              <div className="flex gap-1">
                <Button
                  icon={ArrowLeft}
                  aria-label={`Move ${name} earlier`}
                  disabled={at === 0}
                  onClick={() => move(at)}
                />
                <Button
                  icon={ArrowRight}
                  aria-label={`Move ${name} later`}
                  disabled={at === images.length - 1}
                  onClick={() => move(at + 2)}
                />
                <Button
                  look="quiet"
                  icon={Trash2}
                  className="ml-auto"
                  aria-label={`Remove ${name}`}
                  onClick={() => remove.mutate({ productId, imageId }, telling('Image removed'))}
                />
              </div>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
