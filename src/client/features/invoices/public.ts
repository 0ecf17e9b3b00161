export { OrderInvoices } from './order-invoices';
