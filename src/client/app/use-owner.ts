import type { Capability } from '#domain/access/capabilities';
import { REACH } from '#domain/access/roles';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { useWorkspace } from './context';

/** The organisation whose reference records a screen shows: the chosen clinic's, or failing that the user's own. */
export function useOwner(capability: Capability) {
  const { user, clinic } = useWorkspace();
  const organizationId = clinic?.capabilities.includes(capability) ? clinic.organisationId : user.organizations[0]?.id;
  return {
    organizationId: organizationId ?? PLATFORM_ID,
    isPlatform: REACH[user.userRole] === 'platform',
  };
}
