import { createContext, use } from 'react';
import type { Capability } from '#domain/access/capabilities';
import type { User, UserClinic } from '#domain/identity/public';
import type { Area, Screen } from './screen';

export interface Workspace {
  user: User;
  area: Area;
  /** The clinic chosen in the switcher. Some users have none. */
  clinic: UserClinic | undefined;
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);
export const ScreenContext = createContext<Pick<Screen, 'name' | 'title' | 'parent' | 'capability'> | undefined>(
  undefined,
);

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error('This component needs a signed-in user');
  return workspace;
}

/** For components inside a ClinicPage. */
export function useClinic(): UserClinic {
  const { clinic } = useWorkspace();
  if (!clinic) throw new Error('This component needs a clinic');
  return clinic;
}

/** Whether the user has a capability at the chosen clinic, or anywhere if they have no clinic. */
export function useCan(): (capability: Capability) => boolean {
  const { user, clinic } = useWorkspace();
  return (capability) => (clinic ?? user).capabilities.includes(capability);
}

export function routeOf(area: Area, screenName: string) {
  const [path, screen] = Object.entries(area.routes).find(([, candidate]) => candidate.name === screenName) ?? [];
  return screen && { screen, path: `${area.prefix}/${path}` };
}

/** The address of a screen in the user's own area. */
export function usePathTo(): (screenName: string, query?: Record<string, string | undefined>) => string {
  const { area } = useWorkspace();
  return (screenName, query = {}) => {
    const search = new URLSearchParams(
      Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])),
    ).toString();
    return `${routeOf(area, screenName)?.path ?? area.prefix}${search && `?${search}`}`;
  };
}
