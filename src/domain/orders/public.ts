export * from './book';
export * from './records';
