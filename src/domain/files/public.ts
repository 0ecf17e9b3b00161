import type { Declared } from '../sync/command';
import { storedFiles } from './records';

export { formatBytes, LARGEST } from './limits';
export type { FilePurpose } from './purposes';
export { type Attachment, attachment, FILE_KINDS, type FileKind, sha256, storedFileId, storedFiles } from './records';

export const filesWork: Declared = { collections: [storedFiles] };
