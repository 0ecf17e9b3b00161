import { randomUUID } from 'node:crypto';
import { and, desc, eq, isNull } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import { asList, offsetOf } from '#domain/api/lists';
import { LARGEST, storedFileId } from '#domain/files/public';
import { MINUTE, shift } from '#domain/kernel/dates';
import { deriveId } from '#domain/kernel/ids';
import { invalidField, notFound, Refusal } from '#domain/kernel/refusal';
import * as contracts from '#domain/patients/file-contracts';
import { addPatientFile, documentsAreOff, type PatientFile, removePatientFile } from '#domain/patients/files';
import { idsOf } from '#domain/patients/patient';
import { keepReceived, keyOf, LINK_SECONDS, storedFiles } from '#server/features/files/public';
import { flagIsOn } from '#server/features/flags/public';
import { digest, newToken } from '#server/platform/auth/secrets';
import { among, type Db } from '#server/platform/database/database';
import { withScratch } from '#server/platform/files/scratch';
import { readBytes } from '#server/platform/http/form-body';
import { type Call, handle, handleUnscoped } from '#server/platform/http/handler';
import { runCommand } from '#server/platform/sync/direct';
import { clinicFor, findClinics } from '#server/platform/tenancy/clinic-access';
import { loadActor } from '#server/platform/tenancy/load-actor';
import { patientFor } from './find-patient';
import { patientFiles, patientUploads } from './tables';

const UPLOADS = contracts.putUpload.path.replace('{token}', '');
const ADDRESS_LASTS = 15 * MINUTE;

const uploadWith = async (db: Db, token: string) =>
  (
    await db
      .select()
      .from(patientUploads)
      .where(eq(patientUploads.tokenDigest, digest(token)))
  )[0];

async function withLinks(files: PatientFile[], { tx, services }: Call) {
  const linked = [];
  for (const file of files) {
    const id = storedFileId({ ...file, purpose: 'clinical' });
    const [stored] = await tx.select().from(storedFiles).where(eq(storedFiles.id, id));
    const link = stored && (await services.files.link(keyOf(stored), stored.mediaType, services.now(), LINK_SECONDS));
    // The folder store's links are paths on this server.
    const url = link?.replace(/^\//, `${services.settings.publicUrl}/`) ?? null;
    linked.push({ ...file, _id: file.id, url, type: stored?.mediaType ?? null });
  }
  return linked;
}

/** A file is kept at a clinic, and can then be put on any patient of that clinic's organisation. */
async function uploadClinic(patientId: string | undefined, call: Call) {
  if (patientId) return (await patientFor(call, patientId, 'patients.add')).clinic;
  const [first, ...others] = await findClinics(call.tx, clinicsWith(call.actor, 'patients.add'));
  if (!first || others.some(({ organisationId }) => organisationId !== first.organisationId))
    throw invalidField('patientId', 'Say which patient the file is for.');
  return first;
}

export const fileHandlers = [
  handle(contracts.listPatientFiles, async ({ patientId, ...page }, call) => {
    const { patient } = await patientFor(call, patientId);
    const where = and(among(patientFiles.patientId, idsOf(patient)), isNull(patientFiles.removedAt));
    const latest = call.tx
      .select()
      .from(patientFiles)
      .where(where)
      .orderBy(desc(patientFiles.addedAt), patientFiles.id);
    const files = await latest.limit(page.limit).offset(offsetOf(page));
    return asList(await withLinks(files, call), await call.tx.$count(patientFiles, where), page);
  }),

  handle(contracts.getUploadAddress, async ({ patientId }, call) => {
    const { id: clinicId, organisationId } = await uploadClinic(patientId, call);
    if (!(await flagIsOn(call.tx, 'web-patient-documents'))) throw documentsAreOff();
    const [token, expiresAt] = [newToken(), shift(call.services.now(), ADDRESS_LASTS)];
    const owners = { organisationId, clinicId, authorId: call.actor.id };
    await call.tx.insert(patientUploads).values({ id: randomUUID(), ...owners, tokenDigest: digest(token), expiresAt });
    return { url: call.services.settings.publicUrl + UPLOADS + token, expiresAt };
  }),

  handleUnscoped(contracts.putUpload, async ({ token }, { services, request }) => {
    const { system } = services.database;
    const upload = await uploadWith(system, token);
    const actor = upload && (await loadActor(system, upload.authorId));
    if (!upload || !actor) throw notFound('upload address');
    if (upload.expiresAt < services.now())
      throw new Refusal('forbidden', 'This upload address has expired. Ask for another.', { code: 'link_expired' });
    const clinic = await clinicFor(system, actor, upload.clinicId, 'patients.add');
    const file = await withScratch(async (newPath) =>
      keepReceived({ services, actor }, clinic, 'clinical', await readBytes(request, LARGEST.video, newPath())),
    );
    await system.update(patientUploads).set(file).where(eq(patientUploads.id, upload.id));
    return file;
  }),

  handle(contracts.createPatientFiles, async ({ patientId, files }, call) => {
    const { patient } = await patientFor(call, patientId, 'patients.add');
    const ids = [];
    for (const [at, { name, url }] of files.entries()) {
      const upload = await uploadWith(call.tx, url.split('?')[0]?.split(UPLOADS)[1] ?? '');
      if (upload?.organisationId !== patient.organisationId)
        throw invalidField(`files.${at}.url`, 'Give an address from upload-signed-url for this patient.');
      if (!upload.sha256) throw invalidField(`files.${at}.url`, 'No file has been sent to this address.');
      const id = deriveId('patient file', upload.id, upload.sha256, patientId, name);
      const payload = { patientId, file: { ...upload, name } };
      await runCommand(call, await call.clinicFor(upload.clinicId, 'patients.add'), {
        id,
        command: addPatientFile,
        payload,
      });
      ids.push(id);
    }
    const added = await call.tx.select().from(patientFiles).where(among(patientFiles.id, ids));
    return {
      files: await withLinks(
        ids.flatMap((id) => added.filter((file) => file.id === id)),
        call,
      ),
    };
  }),

  handle(contracts.deletePatientFile, async ({ id: fileId }, call) => {
    const find = async () => (await call.tx.select().from(patientFiles).where(eq(patientFiles.id, fileId)))[0];
    const { record, clinic } = await call.reach(await find(), 'file', 'patients.add');
    await runCommand(call, clinic, { id: randomUUID(), command: removePatientFile, payload: { fileId } });
    return (await find()) ?? record;
  }),
];
