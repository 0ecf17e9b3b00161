import type { Capability } from '../access/capabilities';

export const FILE_PURPOSES = ['compliance', 'clinical', 'delivery'] as const;
export type FilePurpose = (typeof FILE_PURPOSES)[number];

/** What a file is for decides who may add it and who may see it: at its clinic, or for a clinical file at any of the organisation's. */
export const FILE_ACCESS: Record<FilePurpose, { add: Capability; see: Capability }> = {
  compliance: { add: 'compliance.record', see: 'compliance.record' },
  clinical: { add: 'patients.add', see: 'patients.read' },
  delivery: { add: 'orders.read', see: 'orders.read' },
};
