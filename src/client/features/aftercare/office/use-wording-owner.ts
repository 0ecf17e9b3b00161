import { PLATFORM_ID } from '#domain/kernel/ids';
import { useOwner } from '../../../app/use-owner';

/** The platform's people write the defaults, and everyone else their own organisation's wording. */
export function useWordingOwner(): string {
  const { organizationId, isPlatform } = useOwner('consent.design');
  return isPlatform ? PLATFORM_ID : organizationId;
}
