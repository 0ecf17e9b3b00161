import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { TYPES } from '#server/demo/formulary';
import { CLINICS } from '#server/demo/network';
import { button, choose, dialog, fill, link, onScreen, save, section } from './app';
import type { Demo } from './demo';

export const WREN = {
  givenName: 'Zoë',
  familyName: 'Wrenfield',
  dateOfBirth: '1988-04-02',
  allergies: 'Latex',
  email: 'zoe@patients.example',
};

export async function addPatient(demo: Demo, details: object = WREN, clinicId = CLINICS.surryHills.id) {
  const id = randomUUID();
  await demo.post(`/api/v2/clinics/${clinicId}/patients`, { ...details, id });
  return id;
}

/** An open filler chart that the owner started through the API. */
export async function addChart(demo: Demo, patientId: string, more = {}) {
  const start = { clinicId: CLINICS.surryHills.id, patientId, treatmentTypeId: TYPES.filler.id, ...more };
  const { id } = await demo.post('/api/v2/doctors/appointments/create', start);
  return {
    id: id as string,
    path: `/nurse/patients/${patientId}/treatment/${id}`,
    read: () => demo.get(`/api/v2/appointments/${id}`),
  };
}

/** From the check-in screen, starts a chart and gives its id. */
export async function startChart(page: Page, treatment = 'Dermal filler') {
  const form = dialog(page, 'Start a treatment');
  await choose(form, treatment);
  await save(form);
  await onScreen(page, 'treatment');
  return String(new URL(page.url()).pathname.split('/').at(-1));
}

export const step = (page: Page, name: string) => link(page.getByRole('navigation', { name: 'Steps' }), name).click();

/** Taps a site on the map and fills in its dose, without confirming it. */
export async function fillSite(
  page: Page,
  site: string,
  dose: string,
  { medicine, batch }: { medicine?: string; batch?: RegExp } = {},
) {
  await button(section(page, 'Site map'), new RegExp(`^${site}(:|$)`)).click();
  const form = dialog(page, 'Chart a dose');
  if (medicine) await fill(form, { Medicine: medicine });
  if (batch) await choose(form, batch);
  await fill(form, { Dose: dose });
  return form;
}

export const dosesGiven = (page: Page) => page.getByRole('list', { name: 'Doses given' }).getByRole('listitem');
