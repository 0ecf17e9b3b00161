import type { Capability } from '../access/capabilities';

export const FILE_PURPOSES = ['compliance', 'clinical'] as const;
export type FilePurpose = (typeof FILE_PURPOSES)[number];

/** What a file is for decides who, at its clinic, may add it and who may see it. */
export const FILE_ACCESS: Record<FilePurpose, { add: Capability; see: Capability }> = {
  compliance: { add: 'compliance.record', see: 'compliance.record' },
  clinical: { add: 'patients.add', see: 'patients.read' },
};
