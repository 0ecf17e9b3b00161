import { useMutation } from '@tanstack/react-query';
import type { ComponentProps } from 'react';
import { useFormContext } from 'react-hook-form';
import type * as z from 'zod';
import { previewAftercare } from '#domain/aftercare/contracts';
import { callAsUser } from '../../../data/session';
import { device } from '../../../data/this-device';
import { Button } from '../../../ui/button';
import type { Values } from '../../../ui/fields';
import { explain } from '../../../ui/explain';
import { announce } from '../../../ui/toasts';
import { SheetDialog } from '../sheet-dialog';

type Input = z.input<typeof previewAftercare.input>;

export function PreviewButton({ inputOf, ...button }: ComponentProps<typeof Button> & { inputOf: () => Input }) {
  const { mutate, data, reset } = useMutation({
    mutationFn: () => callAsUser(device, previewAftercare, inputOf()),
    onError: (error) => announce({ tone: 'danger', title: 'No preview', detail: explain(error) }),
  });
  return (
    <>
      <Button {...button} onClick={() => mutate()}>
        Preview
      </Button>
      {data && <SheetDialog sheet={data} onClose={reset} />}
    </>
  );
}

/** Previews what a form holds, saved or not. */
export function PreviewOfForm({ inputOf }: { inputOf: (values: Values) => Input }) {
  const { getValues } = useFormContext<Values>();
  return <PreviewButton inputOf={() => inputOf(getValues())} />;
}
