import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ComponentProps } from 'react';
import type * as z from 'zod';
import type { Contract, Media } from '#domain/api/contract';
import { download } from '../data/use-api';
import { Button } from './button';
import { explain } from './explain';
import { announce } from './toasts';

/** Fetches a file for the browser to save, and says why if it cannot. */
export function DownloadButton<Input extends z.ZodObject>({
  contract,
  input,
  ...button
}: { contract: Contract<Input, Media>; input: z.input<Input> } & ComponentProps<typeof Button>) {
  const saving = useMutation({
    mutationFn: () => download(contract, input),
    onError: (error) => announce({ tone: 'danger', title: 'Not downloaded', detail: explain(error) }),
  });
  return (
    <Button
      icon={Download}
      {...button}
      disabled={button.disabled || saving.isPending}
      onClick={() => saving.mutate()}
    />
  );
}
