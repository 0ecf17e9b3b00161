import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { browsing, changing, editable, owner, restoring } from '../api/editing';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText, text } from '../kernel/text';
import { maybeText } from '../sync/collection';
import { emailAddress } from './commands';
import { requestRow, settingsRow, templateRow } from './records';
import { aftercareSheet } from './sheet';

const AFTERCARE = '/api/v2/aftercare';
const APPOINTMENT = '/api/v2/doctors/appointments/{id}';

const access = { anywhere: 'consent.design' } as const;
const named = z.object({ id: z.string(), _id: z.string(), name: z.string() });

const template = templateRow.extend({ ...editable, organizationId: z.string(), products: z.array(named) });
export type ShownTemplate = z.infer<typeof template>;

const points = optionalText(5000);
const productIds = z.array(id).max(200, 'Name at most 200 products.');

export const listTemplates = defineContract({
  name: 'listAftercareTemplates',
  summary: 'List an organisation’s aftercare templates and then the platform’s',
  method: 'GET',
  path: `${AFTERCARE}/templates/list`,
  access,
  input: z.object({ ...owner, ...browsing }),
  output: listOf(template),
});

export const listPlatformTemplates = defineContract({
  ...listTemplates,
  name: 'listPlatformAftercareTemplates',
  summary: 'List the platform’s aftercare templates',
  path: '/api/v1/admins/aftercaretemplate',
  access: { anywhere: 'consent.publish' },
  input: z.object(browsing),
});

export const listProducts = defineContract({
  name: 'listAftercareProducts',
  summary: 'List an organisation’s products, each with the template that its sheets use',
  method: 'GET',
  path: `${AFTERCARE}/products/list`,
  access,
  input: z.object({ ...owner, search: browsing.search, ...paging }),
  output: listOf(named.extend({ templateId: maybeText, templateName: maybeText })),
});

export const getTemplate = defineContract({
  name: 'getAftercareTemplate',
  summary: 'Read one aftercare template',
  method: 'GET',
  path: `${AFTERCARE}/templates/{id}`,
  access,
  input: z.object({ id }),
  output: template,
});

export const saveTemplate = defineContract({
  ...getTemplate,
  name: 'saveAftercareTemplate',
  summary: 'Add, change, archive or restore a template. A product has at most one of each owner’s',
  method: 'PUT',
  input: z.object({
    ...changing,
    ...owner,
    ...restoring,
    name: text(120, 'Name the template.'),
    productIds: productIds.min(1, 'Choose at least one product.'),
    care: points.min(1, 'Give at least one instruction.'),
    warningSigns: points.default(''),
  }),
});

const wording = settingsRow.omit({ id: true, organisationId: true });
const settings = wording.extend({
  organizationId: z.string(),
  version: z.int(),
  /** What a sheet says where a field is empty. */
  inherited: wording,
});
export type ShownSettings = z.infer<typeof settings>;

const settingsChanges = z
  .object({ care: points, warningSigns: points, afterHours: optionalText(200), closing: optionalText(2000) })
  .partial();

export const getSettings = defineContract({
  name: 'getAftercareSettings',
  summary: 'Read what every one of an organisation’s aftercare sheets says',
  method: 'GET',
  path: `${AFTERCARE}/global-settings`,
  access,
  input: z.object(owner),
  output: settings,
});

export const saveSettings = defineContract({
  ...getSettings,
  name: 'saveAftercareSettings',
  summary: 'Change what every one of an organisation’s aftercare sheets says. An empty field follows the platform’s',
  method: 'PUT',
  input: settingsChanges.extend({ ...owner, version: changing.version }),
});

export const previewAftercare = defineContract({
  name: 'previewAftercare',
  summary: 'A sheet for a made-up patient given these products, with any unsaved `template` or `settings`',
  method: 'POST',
  path: `${AFTERCARE}/preview`,
  access,
  input: z.object({
    ...owner,
    productIds: productIds.default([]),
    template: z.object({ care: points, warningSigns: points }).optional(),
    settings: settingsChanges.optional(),
  }),
  output: aftercareSheet,
});

const ofTreatment = { access: { anywhere: 'patients.read' }, readsPatients: true } as const;

export const DELIVERIES = ['waiting', 'sent', 'refused', 'in-mailbox', 'no-mail-server'] as const;
export type Delivery = (typeof DELIVERIES)[number];

const sending = requestRow.extend({ delivery: z.enum(DELIVERIES) });

export const getAftercare = defineContract({
  ...ofTreatment,
  name: 'getAftercare',
  summary: 'A treatment’s aftercare sheet as its chart stands, and the emails that were asked for',
  method: 'GET',
  path: '/api/v2/appointments/{id}/aftercare',
  input: z.object({ id }),
  output: z.object({ sheet: aftercareSheet, emails: z.array(sending) }),
});

export const getAftercarePdf = defineContract({
  ...getAftercare,
  name: 'getAftercarePdf',
  summary: 'A treatment’s aftercare sheet as its chart stands, as a PDF',
  path: `${APPOINTMENT}/generate-aftercare-pdf`,
  output: new Media('application/pdf'),
});

export const sendAftercareOnce = defineContract({
  ...ofTreatment,
  name: 'sendAftercareOnce',
  summary: 'Email the patient her aftercare sheet, unless this call has already sent her the same sheet',
  method: 'GET',
  path: `${APPOINTMENT}/send-aftercare-pdf`,
  input: z.object({ id }),
  output: sending,
});

export const sendAftercare = defineContract({
  ...sendAftercareOnce,
  name: 'sendAftercare',
  summary: 'Email the aftercare sheet to the patient, or to `email`. Each new `operationId` sends again',
  method: 'POST',
  input: z.object({ id, email: emailAddress.optional(), operationId: id.optional() }),
});
