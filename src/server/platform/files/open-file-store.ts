import { join } from 'node:path';
import type { Settings } from '../settings';
import type { FileStore } from './file-store';
import { openFolderStore } from './folder-store';

export const openFileStore = async ({ s3, dataDir }: Settings): Promise<FileStore> =>
  s3 ? (await import('./s3-store')).openS3Store(s3) : openFolderStore(join(dataDir, 'files'));
