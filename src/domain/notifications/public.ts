export { getEmailAttachment } from './contracts';
