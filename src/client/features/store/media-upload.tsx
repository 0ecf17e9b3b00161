import { useMutation } from '@tanstack/react-query';
import { ImagePlus } from 'lucide-react';
import { useRef } from 'react';
import { MINUTE } from '#domain/kernel/dates';
import { uploadStoreMedia } from '#domain/store/media-contracts';
import { call } from '../../data/api-client';
import { asActiveUser } from '../../data/session';
import { device } from '../../data/this-device';
import { Button } from '../../ui/button';
import { explain } from '../../ui/explain';

interface ImageUploadProps {
  /** Called for each picture in turn. What it throws is shown. */
  onUploaded: (imageId: string) => unknown;
  label?: string;
  multiple?: boolean;
}

export function ImageUpload({ onUploaded, label = 'Add a picture', multiple }: ImageUploadProps) {
  const input = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    async mutationFn(files: File[]) {
      for (const file of files) {
        const { id } = await asActiveUser(device, (bearer) =>
          call(device.transport, uploadStoreMedia, {}, { bearer, files: [file], timeout: 5 * MINUTE }),
        );
        await onUploaded(id);
      }
    },
  });
  return (
    <div className="space-y-1.5">
      <Button icon={ImagePlus} disabled={upload.isPending} onClick={() => input.current?.click()}>
        {upload.isPending ? 'Uploading…' : label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        aria-label={`${label}: file`}
        accept="image/jpeg,image/png,image/webp,image/avif"
        multiple={multiple}
        onChange={({ target }) => {
          upload.mutate([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {upload.error && (
        <p role="alert" className="font-medium text-danger">
          {explain(upload.error)}
        </p>
      )}
    </div>
  );
}
