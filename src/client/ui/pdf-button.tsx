import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ComponentProps } from 'react';
import { NetworkError } from '../data/api-client';
import { Button } from './button';
import { explain } from './form-errors';
import { announce } from './toasts';

function onError(error: unknown): void {
  const detail = error instanceof NetworkError ? 'A PDF needs the network.' : explain(error);
  announce({ tone: 'danger', title: 'Not downloaded', detail });
}

export function PdfButton({
  fetchPdf,
  disabled,
  ...rest
}: ComponentProps<typeof Button> & { fetchPdf: () => Promise<void> }) {
  const { mutate, isPending } = useMutation({ mutationFn: fetchPdf, onError });
  return <Button icon={Download} disabled={disabled || isPending} onClick={() => mutate()} {...rest} />;
}
