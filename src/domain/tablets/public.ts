export * from './contracts';
export * from './pin';
