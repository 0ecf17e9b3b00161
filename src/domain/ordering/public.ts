export { orderInFull, type OrderInFull, orderSummary } from './contracts';
export { creditLine, type LineCredit } from './credits';
export * from './progress';
export * from './records';
