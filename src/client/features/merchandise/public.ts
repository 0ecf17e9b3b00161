import { Factory, Store } from 'lucide-react';
import { officeScreens, type Section } from '../../app/screen';

const screen = officeScreens('store.manage');

const products = screen('store-products', 'Store products', () => import('./office/products-page'));
const brands = screen('store-brands', 'Brands', () => import('./office/brands-page'), products.name);
const categories = screen('store-categories', 'Categories', () => import('./office/categories-page'), products.name);
const reporting = screen(
  'reporting-categories',
  'Reporting categories',
  () => import('./office/reporting-page'),
  products.name,
);
const suppliers = screen('store-suppliers', 'Suppliers', () => import('./office/suppliers-page'));

const product = () => import('./office/product-page');
const brand = () => import('./office/brand-page');
const category = () => import('./office/category-page');
const reportingCategory = () => import('./office/reporting-category-page');
const supplier = () => import('./office/supplier-edit-page');

const addCategory = screen('store-category-add', 'New category', category, categories.name);
const editCategory = screen('store-category-edit', 'Edit category', category, categories.name);

export const platformMerchandise: Section = {
  routes: {
    'store/products': products,
    'store/products/create': screen('store-product-add', 'New product', product, products.name),
    'store/products/order': screen(
      'store-product-order',
      'Order in the shop',
      () => import('./office/order-page'),
      products.name,
    ),
    'store/products/:id/edit': screen('store-product-edit', 'Edit product', product, products.name),
    'store/products/:id/edit-variants': screen('store-product-variants', 'Variants', product, products.name),
    'store/brands': brands,
    'brands/add': screen('store-brand-add', 'New brand', brand, brands.name),
    'brands/edit/:brandId': screen('store-brand-edit', 'Edit brand', brand, brands.name),
    'store/categories': categories,
    'store/categories/add': addCategory,
    'store/categories/edit/:categoryId': editCategory,
    'categories/add': addCategory,
    'categories/edit/:categoryId': editCategory,
    'reporting/categories': reporting,
    'reporting/categories/add': screen(
      'reporting-category-add',
      'New reporting category',
      reportingCategory,
      reporting.name,
    ),
    'reporting/categories/edit/:reportingCategoryId': screen(
      'reporting-category-edit',
      'Edit reporting category',
      reportingCategory,
      reporting.name,
    ),
    'store/suppliers': suppliers,
    'store/suppliers/add': screen('store-supplier-add', 'New supplier', supplier, suppliers.name),
    'store/suppliers/edit/:supplierId': screen('store-supplier-edit', 'Edit supplier', supplier, suppliers.name),
    'store/suppliers/view/:supplierId': screen(
      'store-supplier',
      'Supplier',
      () => import('./office/supplier-page'),
      suppliers.name,
    ),
    'store/suppliers/find-nearby-clinics': screen(
      'nearby-clinics',
      'Nearby clinics',
      () => import('./office/nearby-page'),
      suppliers.name,
    ),
  },
  menu: [
    {
      label: 'Store',
      items: [
        { screen: products, label: 'Store products', icon: Store },
        { screen: suppliers, label: 'Suppliers', icon: Factory },
      ],
    },
  ],
};
