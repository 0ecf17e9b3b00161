import * as compliance from './features/compliance';
import * as deliveries from './features/deliveries';
import * as drugbook from './features/drugbook';
import * as forms from './features/forms';
import * as inventory from './features/inventory';
import * as patients from './features/patients';
import * as pos from './features/pos';
import * as safety from './features/safety';
import * as scripts from './features/scripts';
import * as stockControl from './features/stock-control';
import * as stocktake from './features/stocktake';
import * as treatments from './features/treatments';
import type { Generators } from './scene';

interface Simulated {
  generators: Generators;
  /** Sets the scene for a run that dwells on this feature. */
  prepare?: (server, chance) => Promise<void>;
  /** Commands that such a run tries more often than the rest. */
  often?: string[];
  /** Something that happens at the server in such a run. */
  act?: (world) => Promise<void>;
  /** What must hold of the feature's own records once the faults have stopped. */
  check?: (world) => Promise<void>;
}

export const FEATURES: Simulated[] = [
  drugbook,
  stockControl,
  stocktake,
  inventory,
  compliance,
  patients,
  treatments,
  forms,
  scripts,
  safety,
  pos,
  deliveries,
];

export const GENERATORS: Generators = Object.assign({}, ...FEATURES.map(({ generators }) => generators));

export const keyOf = ({ name, version }: { name: string; version: number }) => `${name}@${version}`;

export function requireGenerators(commands: readonly { name: string; version: number }[]): void {
  const missing = commands.map(keyOf).filter((key) => !GENERATORS[key]);
  if (missing.length > 0) throw new Error(`Add a generator under tests/simulation/features for ${missing.join(', ')}`);
}
