import { hashOf, photo } from '../../support/media';
import { ok } from '../support/drugbook';
import { uploadFiles } from '../support/files';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
checkUpload                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   ok    404   401
sendUploadPart                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   ok    404   401
uploadComplianceFiles         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    404   401
getFileLinks                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   ok    404   401
# The signed link is the credential
followFileLink                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
`;

async function upload() {
  const bytes = await photo();
  const about = { purpose: 'compliance', sha256: hashOf(bytes), kind: 'photo', bytes: bytes.length };
  return { ...about, part: 0, data: new Blob([bytes]) };
}

async function stored({ clinician, clinic }) {
  const { files } = await ok(uploadFiles(clinician, { 'fridge.jpg': await photo() }, clinic.id));
  return { fileId: files[0].id };
}

export const inputs = {
  checkUpload: upload,
  sendUploadPart: upload,
  uploadComplianceFiles: async () => ({ files: [new File([await photo()], 'fridge.jpg')] }),
  getFileLinks: stored,
  async followFileLink(place) {
    const { url } = await ok(place.clinician.get(`/api/v2/files/${(await stored(place)).fileId}/links`));
    return Object.fromEntries(new URLSearchParams(url.split('?')[1]));
  },
};
