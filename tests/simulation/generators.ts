import * as compliance from './features/compliance';
import * as drugbook from './features/drugbook';
import * as inventory from './features/inventory';
import * as stockControl from './features/stock-control';
import * as stocktake from './features/stocktake';
import * as tablets from './features/tablets';
import type { Generators } from './scene';

/** `check` is what must hold of a feature's own records once the faults have stopped. */
export const FEATURES: { generators: Generators; check?: (world) => Promise<void> }[] = [
  drugbook,
  inventory,
  compliance,
  tablets,
  stockControl,
  stocktake,
];

export const GENERATORS: Generators = Object.assign({}, ...FEATURES.map(({ generators }) => generators));

export const keyOf = ({ name, version }: { name: string; version: number }) => `${name}@${version}`;

export function requireGenerators(commands: readonly { name: string; version: number }[]): void {
  const missing = commands.map(keyOf).filter((key) => !GENERATORS[key]);
  if (missing.length > 0) throw new Error(`Add a generator under tests/simulation/features for ${missing.join(', ')}`);
}
