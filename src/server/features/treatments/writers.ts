import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { FILE_KINDS, type FileKind } from '#domain/files/public';
import { deriveId } from '#domain/kernel/ids';
import { invalidField, notFound } from '#domain/kernel/refusal';
import type { ClinicFacts } from '#domain/sync/command';
import { editNote } from '#domain/treatments/notes';
import { attachPhoto, removePhoto } from '#domain/treatments/photos';
import type { TreatmentPhoto } from '#domain/treatments/records';
import { planTreatment, startTreatment } from '#domain/treatments/starting';
import * as contracts from '#domain/treatments/write-contracts';
import { keepFormFiles } from '#server/features/files/public';
import type { Caller } from '#server/platform/auth/authenticate';
import { type Call, type Exchange, handle, handleUnscoped, withinTenants } from '#server/platform/http/handler';
import { handleCommand, type Order, runCommands } from '#server/platform/sync/direct';
import { rowById } from '#server/platform/database/rows';
import { chartFor } from './load-charts';
import { treatmentPhotos, treatments } from './tables';

const clinicToChart = async ({ tx, reach }: Call, treatmentId: string) =>
  (await reach(await rowById(tx, treatments, treatmentId), 'treatment', 'treatments.chart')).clinic;

async function run(call: Call, clinic: ClinicFacts, treatmentId: string, orders: Order[]) {
  const receipts = await runCommands(call, clinic, orders);
  return { ...(await chartFor(call, treatmentId)).chart, warnings: receipts.flatMap(({ notes }) => notes) };
}

interface Target {
  appointmentId: string;
  operationId?: string;
}

async function change(call: Call, target: Target, steps: Omit<Order, 'id'>[]) {
  const { appointmentId, operationId = randomUUID() } = target;
  const clinic = await clinicToChart(call, appointmentId);
  return run(
    call,
    clinic,
    appointmentId,
    steps.map((step, at) => ({ ...step, id: deriveId(operationId, `${at}`) })),
  );
}

/** The bytes are stored between two transactions, so that none stays open across a transfer. */
async function attach(
  exchange: Exchange & Caller,
  appointmentId: string,
  stage: TreatmentPhoto['stage'],
  kinds: readonly FileKind[],
) {
  const clinic = await withinTenants(exchange, (call) => clinicToChart(call, appointmentId));
  const files = await keepFormFiles(exchange, clinic, 'clinical', kinds);
  const steps = files.map((file) => ({ command: attachPhoto, payload: { treatmentId: appointmentId, stage, file } }));
  return withinTenants(exchange, (call) => change(call, { appointmentId }, steps));
}

export const chartWriters = [
  handle(contracts.createAppointment, ({ id = randomUUID(), ...payload }, call) =>
    run(call, call.clinic, id, [{ id, command: startTreatment, payload }]),
  ),

  handle(contracts.replacePlan, (input, call) =>
    change(call, input, [
      {
        command: planTreatment,
        payload: { treatmentId: input.appointmentId, add: input.treatmentPlans, remove: 'all' },
      },
    ]),
  ),

  handle(contracts.saveNotes, (input, call) => {
    const { appointmentId: treatmentId, baseIds } = input;
    const steps = Object.entries({ procedural: input.proceduralNote, additional: input.additionalNote })
      .filter(([, text]) => text !== undefined)
      .map(([kind, text]) => ({ command: editNote, payload: { treatmentId, kind, text, baseIds } }));
    if (steps.length === 0) throw invalidField('proceduralNote', 'Give proceduralNote or additionalNote.');
    return change(call, input, steps);
  }),

  handleUnscoped(contracts.uploadPhotos, ({ appointmentId, isBeforePhoto }, exchange) =>
    attach(exchange, appointmentId, isBeforePhoto ? 'before' : 'after', ['photo']),
  ),

  handleUnscoped(contracts.uploadNoteFiles, ({ appointmentId }, exchange) =>
    attach(exchange, appointmentId, 'note', FILE_KINDS),
  ),

  handle(contracts.deleteChartFile, async (input, call) => {
    await clinicToChart(call, input.appointmentId);
    const own = and(eq(treatmentPhotos.id, input.photoId), eq(treatmentPhotos.treatmentId, input.appointmentId));
    if ((await call.tx.$count(treatmentPhotos, own)) === 0) throw notFound('photo');
    return change(call, input, [{ command: removePhoto, payload: input }]);
  }),

  ...contracts.chartCommands.map(handleCommand),
];
