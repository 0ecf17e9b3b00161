import { Library, ListChecks } from 'lucide-react';
import { officeScreens, type Section } from '../../app/screen';

export { type Formulary, useFormulary, useTreatmentTypes } from './read-formulary';

const [choosing, customising, curating] = [
  officeScreens('formulary.choose'),
  officeScreens('medicines.customise'),
  officeScreens('formulary.curate'),
];

const offered = choosing('offered-products', 'Products offered', () => import('./office/offered-products-page'));
const customProduct = () => import('./office/custom-product-page');
const custom = customising('custom-products', 'Custom products', () => import('./office/custom-products-page'));

const label = 'Clinical set-up';

export const formularySection: Section = {
  routes: {
    'settings/products-list': offered,
    'settings/treatment-areas': choosing(
      'offered-areas',
      'Treatment areas',
      () => import('./office/offered-areas-page'),
      offered.name,
    ),
    'settings/custom-products-list': custom,
    'settings/custom-products-list/create': customising(
      'custom-product-add',
      'New custom product',
      customProduct,
      custom.name,
    ),
    'settings/custom-products-list/:productId/edit': customising(
      'custom-product',
      'Edit custom product',
      customProduct,
      custom.name,
    ),
  },
  menu: [{ label, items: [{ screen: offered, label: 'Products and areas', icon: ListChecks }] }],
};

const catalogue = curating('catalogue', 'Catalogue', () => import('./office/catalogue-page'));
const areas = curating('areas', 'Applicable areas', () => import('./office/areas-page'), catalogue.name);
const types = curating('treatment-types', 'Treatment types', () => import('./office/types-page'), catalogue.name);
const product = () => import('./office/product-page');
const area = () => import('./office/area-page');
const type = () => import('./office/type-page');

export const platformFormulary: Section = {
  routes: {
    products: catalogue,
    'products/add': curating('catalogue-product-add', 'New product', product, catalogue.name),
    'products/edit/:productId': curating('catalogue-product', 'Edit product', product, catalogue.name),
    'applicable-areas': areas,
    'applicable-areas/add': curating('area-add', 'New area', area, areas.name),
    'applicable-areas/edit/:id': curating('area', 'Edit area', area, areas.name),
    'treatment-types': types,
    'treatment-types/create': curating('treatment-type-add', 'New treatment type', type, types.name),
    'treatment-types/:id/edit': curating('treatment-type', 'Edit treatment type', type, types.name),
  },
  menu: [{ label, items: [{ screen: catalogue, label: 'Catalogue', icon: Library }] }],
};
