export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listStoreChoices              ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
`;

export const inputs = { listStoreChoices: () => ({ kind: 'clinic' }) };
