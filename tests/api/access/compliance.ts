import { randomUUID } from 'node:crypto';
import { monthsAfter } from '#domain/compliance/periods';
import { DAY, HOUR, shift } from '#domain/kernel/dates';
import { ACCOUNTS } from '#server/demo/network';
import * as tables from '#server/features/compliance/tables';
import { stocktakes } from '#server/features/stocktake/tables';
import { CHECKLIST, described } from '../support/compliance';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
# What is asked of every clinic
getCadence                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    ok    401
listChecklist                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    ok    401
listFreeSlots                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    ok    401

# Anyone at a clinic
listCompliance                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    404   401
getComplianceDetails          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   ok    404   401
getPreviousCompliance         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   ok    404   401
listPreviousNotes             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   ok    404   401
beginCompliance               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   ok    404   401
updatePhotos                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    404   401
updateVideos                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    404   401
bookReview                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    404   401
replyToChangeRequest          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   ok    404   401

# Those who keep its drugbook
startComplianceStocktake      ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
setComplianceStocktake        ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
submitForReview               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401

# Reviewers
countCompliance               ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
listReviewQueue               ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
addReviewNote                 ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
askForChanges                 ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
approveOrReject               ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
listSlots                     ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
offerSlots                    ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
withdrawSlot                  ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
listComplianceVisibility      ok    ok    403   403   403    403   403   403    403   403   403   403   403   401

# The super admin
setCadence                    ok    403   403   403   403    403   403   403    403   403   403   403   403   401
saveChecklistItem             ok    403   403   403   403    403   403   403    403   403   403   403   403   401
setComplianceVisibility       ok    403   403   403   403    403   403   403    403   403   403   403   403   401
`;

let made = 0;

const rowAt = ({ id, organisationId }) => ({ id: randomUUID(), organisationId, clinicId: id, version: 0 });

/** A long-past period of its own for each call, with a finished stocktake and an empty checklist. */
async function period({ server, clinic }, status = 'in-progress') {
  const month = monthsAfter('2000-01', -++made);
  const started = { startedAt: server.services.now(), startedByName: 'Someone' };
  const stocktake = { ...rowAt(clinic), ...started, blind: false, status: 'submitted' };
  const dates = { period: month, lastMonth: month, dueOn: `${month}-25` };
  const record = { ...rowAt(clinic), ...started, ...dates, status, submissions: 0, stocktakeId: stocktake.id };
  await server.db.insert(stocktakes).values(stocktake);
  await server.db.insert(tables.compliances).values(record);
  return { complianceId: record.id, stocktakeId: stocktake.id };
}

async function slot({ server }) {
  const startsAt = shift(server.services.now(), DAY + ++made * HOUR);
  const row = { id: randomUUID(), reviewerId: ACCOUNTS.admin.id, startsAt, minutes: 30 };
  await server.db.insert(tables.reviewSlots).values(row);
  return { slotId: row.id };
}

const withFile = (checklistItemId: string, kind: string) => async (place) => ({
  ...(await period(place)),
  checklistItemId,
  files: [described(Buffer.from(kind), kind)],
});

export const inputs = {
  updatePhotos: withFile(CHECKLIST.fridge, 'photo'),
  updateVideos: withFile(CHECKLIST.walkThrough, 'video'),
  bookReview: async (place) => ({ ...(await period(place)), ...(await slot(place)) }),
  async replyToChangeRequest(place) {
    const asked = { message: 'Why?', requestedAt: place.server.services.now(), requestedByName: 'Someone' };
    const request = { ...rowAt(place.clinic), ...(await period(place)), ...asked };
    await place.server.db.insert(tables.changeRequests).values(request);
    return { requestId: request.id, reply: 'Because' };
  },
  startComplianceStocktake: period,
  setComplianceStocktake: period,
  submitForReview: period,
  addReviewNote: period,
  askForChanges: async (place) => ({
    ...(await period(place, 'submitted')),
    changes: [{ checklistItemId: null, message: 'Count again' }],
  }),
  approveOrReject: async (place) => ({ ...(await period(place, 'submitted')), status: 'approved' }),
  offerSlots: ({ server }) => ({ startTimes: [shift(server.services.now(), DAY)], minutes: 30 }),
  withdrawSlot: slot,
  setCadence: () => ({ everyMonths: 1, dueDay: 25, remindDaysBefore: 7 }),
  saveChecklistItem: () => ({ id: CHECKLIST.sharps, name: 'Sharps', kind: 'photo', required: 2 }),
  setComplianceVisibility: () => ({ organisationId: ACCOUNTS.outsider.organisationId, isComplianceVisible: true }),
};
