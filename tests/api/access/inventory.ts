export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
`;

export const inputs = {};
