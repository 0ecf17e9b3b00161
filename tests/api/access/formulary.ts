import { randomUUID } from 'node:crypto';
import { termId } from '#server/demo/catalogue';
import { areaId, TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { ORGANISATIONS } from '#server/demo/network';
import { ok } from '../support/drugbook';
import { newProduct } from '../support/forms';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listProductFamilies           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    ok    401
listProductMethods            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    ok    401
listTreatmentTypes            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    ok    401
getTreatmentType              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    ok    401
listAreas                     ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    ok    401
getArea                       ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    404   401
listAllAreas                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    404   401
listBodyParts                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    404   401
getProduct                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
findProduct                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listClinicOversightProducts   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listOfferedTreatments         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listPrescribedTreatments      ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listAllTreatments             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
# The platform's catalogue
listPlatformProducts          ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
listOversightProducts         ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
getPlatformProduct            ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
createProduct                 ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
updateProduct                 ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
archiveProduct                ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
createProductFamily           ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
updateProductFamily           ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
archiveProductFamily          ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
createProductMethod           ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
updateProductMethod           ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
archiveProductMethod          ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
createTreatmentType           ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
updateTreatmentType           ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
archiveTreatmentType          ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
createArea                    ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
updateArea                    ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
archiveArea                   ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
# An organisation's own
listCustomProducts            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
createCustomProduct           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
updateCustomProduct           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
assignProductAreas            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
createCustomArea              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
updateCustomArea              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
archiveCustomArea             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
# A level's switches need a role that reaches all of it
listClinicProducts            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
switchClinicProducts          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listClinicAreas               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
switchClinicAreas             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listOrganisationProducts      ok    ok    ok    ok    403    ok    ok    403    403   403   403   403   403   401
switchOrganisationProducts    ok    ok    ok    ok    403    ok    ok    403    403   403   403   403   403   401
listOrganisationAreas         ok    ok    ok    ok    403    ok    ok    403    403   403   403   403   403   401
switchOrganisationAreas       ok    ok    ok    ok    403    ok    ok    403    403   403   403   403   403   401
listFranchiseProducts         ok    ok    403   ok    403    403   403   403    403   403   403   403   403   401
switchFranchiseProducts       ok    ok    403   ok    403    403   403   403    403   403   403   403   403   401
listFranchiseAreas            ok    ok    403   ok    403    403   403   403    403   403   403   403   403   401
switchFranchiseAreas          ok    ok    403   ok    403    403   403   403    403   403   403   403   403   401
`;

const named = () => ({ name: randomUUID(), category: 'other' });
const ours = ({ clinic }) => ({ organizationId: clinic.organisationId, franchiseId: ORGANISATIONS.lumen.id });
const ofOurs = ({ clinic }) => ({ id: clinic.organisationId });

/** A record of the platform's, made by the call at this path. */
const made =
  (path: string, fields: () => object = named) =>
  async ({ superadmin }) => ({ ...fields(), id: (await ok(superadmin.post(path, fields()))).id });
const custom =
  (call: string, fields: () => object) =>
  async ({ clinician }) => ({ ...fields(), id: (await ok(clinician.post(`/api/v2/products/${call}`, fields()))).id });

const [family, method, type, area, product] = [
  made('/api/v1/admins/product-family/create'),
  made('/api/v1/admins/product-methods'),
  made('/api/v2/treatment-types'),
  made('/api/v1/admins/applicable-areas/create'),
  made('/api/v1/admins/products/create', newProduct),
];
const customArea = custom('create-custom-applicable-area', named);
const customProduct = custom('create-custom-product', newProduct);
const switching = (id: string) => (place) => ({ ...ours(place), id, on: true });

export const inputs = {
  getTreatmentType: () => ({ id: TYPES.filler.id }),
  getArea: customArea,
  listAllAreas: ours,
  listBodyParts: () => ({ productId: MEDICINES.lipFiller.id }),
  getProduct: customProduct,
  listOfferedTreatments: ofOurs,
  listPrescribedTreatments: ofOurs,
  getPlatformProduct: () => ({ id: MEDICINES.lipFiller.id }),
  createProduct: () => newProduct({ familyId: termId('Enzymes') }),
  updateProduct: product,
  archiveProduct: product,
  createProductFamily: named,
  updateProductFamily: family,
  archiveProductFamily: family,
  createProductMethod: named,
  updateProductMethod: method,
  archiveProductMethod: method,
  createTreatmentType: named,
  updateTreatmentType: type,
  archiveTreatmentType: type,
  createArea: named,
  updateArea: area,
  archiveArea: area,
  listCustomProducts: ours,
  createCustomProduct: (place) => newProduct(ours(place)),
  updateCustomProduct: customProduct,
  assignProductAreas: (place) => ({ ...ours(place), id: MEDICINES.lipFiller.id, areaIds: [areaId('chin')] }),
  createCustomArea: (place) => ({ ...named(), ...ours(place) }),
  updateCustomArea: customArea,
  archiveCustomArea: customArea,
  ...Object.fromEntries(
    ['Clinic', 'Organisation', 'Franchise'].flatMap((level) => [
      [`list${level}Products`, ours],
      [`list${level}Areas`, ours],
      [`switch${level}Products`, switching(MEDICINES.booster.id)],
      [`switch${level}Areas`, switching(areaId('hand'))],
    ]),
  ),
};
