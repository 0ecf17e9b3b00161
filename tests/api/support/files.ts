import { CLINICS } from '#server/demo/network';
import { asForm, hashOf } from '../../support/media';

export const UPLOAD_FILES = '/api/v1/monthlyCompliance/uploadFiles';

export async function postForm(caller, url: string, fields: object) {
  const { payload, headers } = await asForm(fields);
  return caller.post(url, payload, headers);
}

/** Sends files, given as bytes by name, in one form. */
export const uploadFiles = (caller, named: Record<string, Buffer>, clinicId = CLINICS.surryHills.id) =>
  postForm(caller, UPLOAD_FILES, {
    clinicId,
    files: Object.entries(named).map(([name, bytes]) => new File([bytes], name)),
  });

/** One file's upload in parts, under a grant. `more` replaces what is said of it. */
export function uploadOf(device, bytes: Buffer, kind: string, more = {}) {
  const about = {
    clinicId: CLINICS.surryHills.id,
    purpose: 'compliance',
    sha256: hashOf(bytes),
    kind,
    bytes: bytes.length,
    ...more,
  };
  return {
    about,
    check: () => device.post('/api/v2/uploads', about),
    send: (part: number, data = bytes.subarray(part * 1e6, (part + 1) * 1e6)) =>
      postForm(device, '/api/v2/uploads/parts', { ...about, part, data: new Blob([data]) }),
  };
}
