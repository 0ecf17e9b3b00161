import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { wholeNumber } from '../api/lists';
import { id } from '../kernel/ids';
import { LARGEST } from './limits';
import { FILE_ACCESS } from './purposes';
import { attachment } from './records';

export const uploadComplianceFiles = defineContract({
  name: 'uploadComplianceFiles',
  summary: 'Store photos and videos, all or none, and get the attachments that a compliance review takes',
  method: 'POST',
  path: '/api/v1/monthlyCompliance/uploadFiles',
  access: { anywhere: FILE_ACCESS.compliance.add },
  input: z.object({ clinicId: id }),
  files: { field: 'files', most: 20, largest: LARGEST.video },
  output: z.object({ files: z.array(attachment.extend({ id: z.string() })) }),
});

export const getFileLinks = defineContract({
  name: 'getFileLinks',
  summary: 'Get short-lived links to a stored file and its thumbnail',
  method: 'GET',
  path: '/api/v2/files/{fileId}/links',
  access: 'signed-in',
  input: z.object({ fileId: id }),
  output: z.object({
    url: z.string(),
    /** Null unless it is a photo. */
    thumbnailUrl: z.string().nullable(),
    mediaType: z.string(),
    expiresAt: z.string(),
  }),
});

export const followFileLink = defineContract({
  name: 'followFileLink',
  summary: 'Fetch a file, or a range of it, by a signed link. With S3 storage, links go to that service instead',
  method: 'GET',
  path: '/api/v2/files/content',
  access: 'public',
  input: z.object({
    key: z.string().max(300),
    type: z.string().max(100),
    expires: wholeNumber(0, 99_999_999_999),
    signature: z.string().max(100),
  }),
  output: new Media('*/*'),
});
