import type { Transaction } from 'dexie';

export const UPLOAD_STORES = {};

export const uploadTablesOf = (_source: Transaction) => ({});
