import { randomUUID } from 'node:crypto';
import { DEMO_PASSWORD } from '#server/demo/network';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
# Open to everyone
checkHealth                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
getVersion                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
signIn                        ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
refreshSession                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
signOut                       ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok

# Anyone signed in, about themselves or their own device
getMyDetails                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
listUserPermissions           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
listFlags                     ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
pushOperations                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
handInOperations              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
releaseGrant                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
pullChanges                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
watchChanges                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401

# Reading one drugbook
listProducts                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
getBalance                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listEntries                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
getFirstEntryDate             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
checkEntries                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
getSetupProgress              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listDiscrepancies             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listTransfers                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
exportMonthPdf                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
exportRangePdf                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
exportRangeCsv                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
verifyDrugbook                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listCustomMedicines           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listCustomPrescribers         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listAmountsPerClinic          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getIncorrectBalanceBanner     ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listUserDrugbooks             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401

# Keeping it
createEntry                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
discardEntry                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
updateEntry                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
setOpeningBalances            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
receiveTransfer               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
progressDiscrepancy           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createCustomMedicine          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
setMedicineStocked            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createPrescriber              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
setPrescriberOffered          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
changeWitnessRule             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
finishSetup                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401

# Clinical acts, which follow a verified profession
recordDose                    403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
createPatient                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401

# Managing clinics
listDrugbooks                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
listReviewItems               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
listDevices                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
acceptWork                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
dismissWork                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
revokeDevice                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401

# The platform
listOrganisationsWithEntries  ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
setFlag                       ok    403   403   403   403    403   403   403    403   403   403   403   403   401
`;

const refreshToken = async ({ server, account }) => ({
  refreshToken: (await server.as(account.email.split('@')[0])).session.refreshToken,
});

export const inputs = {
  signIn: ({ account }) => ({ email: account.email, password: DEMO_PASSWORD }),
  refreshSession: refreshToken,
  signOut: refreshToken,
  getMyDetails: () => ({ clinicId: undefined }),
  listEntries: () => ({ id: undefined }),
  listCustomMedicines: ({ clinic }) => ({ id: clinic.id }),
  listCustomPrescribers: ({ clinic }) => ({ id: clinic.id }),
  listUserDrugbooks: ({ account, clinic }) => ({ userId: account.id, orgId: clinic.organisationId }),
  setFlag: () => ({ key: 'drugbook-batch-optional', enabled: false }),
  recordDose: ({ patientId, prescriberId }) => ({ patientId, prescriberId }),
  updateEntry: async ({ entry }) => ({ entryId: await entry(), replacement: { quantity: '2' } }),
  setOpeningBalances: ({ stock }) => ({ entries: [{ id: randomUUID(), ...stock }] }),
  progressDiscrepancy: async ({ discrepancy }) => ({ discrepancyId: await discrepancy(), status: 'investigating' }),
  receiveTransfer: async ({ transfer }) => ({ transferId: await transfer() }),
  setMedicineStocked: ({ stock }) => ({ medicineId: stock.productId, active: true }),
  setPrescriberOffered: ({ prescriberId }) => ({ prescriberId, active: true }),
  acceptWork: async ({ flagged }) => ({ id: await flagged() }),
  dismissWork: async ({ held }) => ({ id: await held() }),
  revokeDevice: async ({ device }) => ({ id: await device() }),
};
