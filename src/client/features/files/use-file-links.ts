import { useQuery } from '@tanstack/react-query';
import { getFileLinks } from '#domain/files/contracts';
import { callAsUser } from '../../data/session';
import { device } from '../../data/this-device';

/**
 * Signed links for one showing of a file. They are not renewed while it shows, which would reload a photo or restart a
 * video, and are not kept for the next. `occasion` tells showings apart, and changes when it is worth asking again.
 */
export const useFileLinks = (fileId: string, occasion: string, enabled: boolean) =>
  useQuery({
    queryKey: [getFileLinks.name, fileId, occasion],
    queryFn: () => callAsUser(device, getFileLinks, { fileId }),
    enabled: ({ state }) => enabled && state.data === undefined,
    gcTime: 0,
  });
