export { ScanButton } from './scan-button';
export type { Scanned } from './scanned';
