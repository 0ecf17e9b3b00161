import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const inPackage = (...parts: string[]) => join(ROOT, ...parts);
