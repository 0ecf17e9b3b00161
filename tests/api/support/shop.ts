import { postForm } from './files';

export const uploadPicture = (caller, bytes: Buffer, name = 'pack.jpg') =>
  postForm(caller, '/api/v1/store/jsonSettings/uploadMedia', { file: new File([bytes], name) });

export const namesIn = ({ items }) => items.map(({ name, title }) => name ?? title);
