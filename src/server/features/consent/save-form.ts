import { isDeepStrictEqual } from 'node:util';
import { type Form, formRow } from '#domain/consent/records';
import { wording } from '#domain/consent/wording';
import { distinct } from '#domain/kernel/grouping';
import { invalidField, parseOrRefuse } from '#domain/kernel/refusal';
import { loadList, treatmentTypes } from '#server/features/formulary/public';
import type { JobCall } from '#server/platform/jobs/job';
import { oneRow, saveEdit } from '#server/platform/sync/save-edit';
import { consentForms, formEditions } from './tables';

export type Content = Omit<Form, 'id' | 'organisationId' | 'edition' | 'createdAt'>;

interface Target {
  id: string;
  organisationId: string;
  seen: number | 'new' | undefined;
}

/** Every change to a form goes through here, so that each wording it has had is kept as an edition. */
export function saveForm(
  call: JobCall & { actor: { name: string } },
  { id, organisationId, seen }: Target,
  contentOf: (before: Form | undefined) => Content,
) {
  const { tx, services } = call;
  const stored = oneRow(tx, consentForms, id);
  return saveEdit(call, {
    ...stored,
    organisationId,
    seen,
    noun: 'form',
    async change(before) {
      const content = contentOf(before);
      const types = await loadList(tx, treatmentTypes, organisationId);
      if (content.treatmentTypeId && !types.some((type) => type.id === content.treatmentTypeId))
        throw invalidField('treatmentTypeId', 'That treatment type was not found.');
      if (distinct(content.questions.map((one) => one.id)).length < content.questions.length)
        throw invalidField('questions', 'Two questions have the same id.');
      const worded = parseOrRefuse(wording, { ...content, edition: before?.edition ?? 1 });
      const reworded = before && !isDeepStrictEqual(wording.parse(before), worded);
      const edition = worded.edition + (reworded ? 1 : 0);
      return formRow.parse({ createdAt: services.now(), ...before, ...content, edition, id, organisationId });
    },
    async write(form, before) {
      await stored.write(form, before);
      if (form.edition === before?.edition) return;
      const made = { authorName: call.actor.name, createdAt: services.now(), wording: wording.parse(form) };
      await tx.insert(formEditions).values({ ...made, organisationId, formId: id, edition: form.edition });
    },
  });
}
