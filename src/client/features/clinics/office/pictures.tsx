import { type ClinicDetails, MOST_IMAGES, removeClinicImage, uploadClinicImage } from '#domain/clinics/contracts';
import { ActionButton } from '../../../app/action-button';
import { readAgain, useApiAction } from '../../../data/use-api';
import { Section } from '../../../ui/states';
import { UploadButton } from '../../../ui/upload-button';

export function Pictures({ clinic: { id, images, capabilities } }: { clinic: ClinicDetails }) {
  const remove = useApiAction(removeClinicImage);
  const manages = capabilities.includes('clinics.manage');
  if (!manages && images.length === 0) return null;
  return (
    <Section
      title="Pictures"
      note={manages && `Up to ${MOST_IMAGES} of the premises, with no patient in them.`}
      actions={
        manages && (
          <UploadButton multiple contract={uploadClinicImage} input={{ clinicId: id }} onUploaded={() => readAgain()} />
        )
      }
    >
      {images.length > 0 && (
        <ul className="grid grid-cols-2 gap-4 md:grid-cols-3 xl:grid-cols-4">
          {images.map((image) => (
            <li key={image.id} className="card overflow-hidden">
              <a href={image.url} target="_blank" rel="noreferrer" className="block -outline-offset-3">
                <img src={image.thumbnailUrl} alt={`Open ${image.key}`} className="aspect-4/3 w-full object-cover" />
              </a>
              <div className="flex min-h-12 flex-wrap items-center justify-between pl-3 wrap-anywhere">
                {image.key}
                {manages && (
                  <ActionButton
                    look="quiet"
                    label="Remove"
                    about={image.key}
                    done="Removed"
                    act={() => remove.mutateAsync({ imageUrl: image.id })}
                  >
                    <p>The picture is deleted for good.</p>
                  </ActionButton>
                )}
              </div>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
