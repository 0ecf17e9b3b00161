import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { attachment } from '../files/public';
import { id } from '../kernel/ids';
import { optionalText, text } from '../kernel/text';
import { patientFileRow } from './files';

const FILES = '/api/v1/patients/files';
const adding = { access: { anywhere: 'patients.add' } } as const;

/** `url` is a link that lasts 15 minutes. It and `type` are null until the bytes have arrived from their device. */
const linkedFile = patientFileRow.extend({ _id: z.string(), url: z.string().nullable(), type: z.string().nullable() });

export const listPatientFiles = defineContract({
  name: 'listPatientFiles',
  summary: 'List a patient’s files, latest first, each with a short-lived link',
  method: 'GET',
  path: FILES,
  access: { anywhere: 'patients.read' },
  input: z.object({ patientId: id, ...paging }),
  output: listOf(linkedFile),
  readsPatients: true,
});

export const getUploadAddress = defineContract({
  ...adding,
  name: 'getPatientUploadAddress',
  summary: 'Get an address to PUT one file to within 15 minutes, and then to give as its `url`',
  method: 'GET',
  path: '/api/v1/patients/upload-signed-url',
  input: z.object({ patientId: id.optional() }),
  output: z.object({ url: z.string(), expiresAt: z.string() }),
  readsPatients: true,
});

export const putUpload = defineContract({
  name: 'putPatientUpload',
  summary: 'Send a PDF, photo or video to a signed address. Its bytes decide its type',
  method: 'PUT',
  path: '/api/v2/patient-uploads/{token}',
  access: 'public',
  input: z.object({ token: optionalText(100) }),
  bytes: true,
  output: attachment.omit({ name: true }),
});

export const createPatientFiles = defineContract({
  ...adding,
  name: 'createPatientFiles',
  summary: 'Put uploaded files on a patient’s record, all or none. A repeat adds nothing',
  method: 'POST',
  path: FILES,
  input: z.object({
    patientId: id,
    files: z
      .array(
        z.object({ name: text(200, 'Name the file.'), url: optionalText(500), type: optionalText(100).optional() }),
      )
      .min(1, 'Send at least one file.')
      .max(20, 'Send at most 20 files at a time.'),
  }),
  output: z.object({ files: z.array(linkedFile) }),
});

export const deletePatientFile = defineContract({
  ...adding,
  name: 'deletePatientFile',
  summary: 'Take a file off a patient’s record. It stays in storage, with who removed it',
  method: 'DELETE',
  path: `${FILES}/{id}`,
  input: z.object({ id }),
  output: patientFileRow,
});
