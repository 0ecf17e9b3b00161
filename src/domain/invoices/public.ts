export { invoiceSummary, KIND_LABELS, listOrderInvoices } from './contracts';
