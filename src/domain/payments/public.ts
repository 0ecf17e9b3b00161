export { listCards, type PaymentMethod, paymentMethod } from './contracts';
