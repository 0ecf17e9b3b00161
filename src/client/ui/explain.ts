import { Refusal } from '#domain/kernel/refusal';
import { ApiError, NetworkError } from '../data/api-client';
import { NewerDatabase } from '../data/device-database';

export function explain(error: unknown): string {
  if (error instanceof Refusal || error instanceof ApiError || error instanceof NetworkError) return error.message;
  const text = error instanceof Error ? `${error.name} ${error.message}` : '';
  if (text.includes(new NewerDatabase().message)) return new NewerDatabase().message;
  if (text.includes('Quota'))
    return 'This device is out of storage, so nothing was saved. Free some space, then save again.';
  return 'This device could not store that, so nothing was saved. Try again.';
}
