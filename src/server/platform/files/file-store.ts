import type { Settings } from '../settings';

export interface FileStore {
  folder: string;
}

export const openFileStore = (settings: Settings): FileStore => ({ folder: settings.dataDir });
