import {
  ArrowLeftRight,
  ClipboardList,
  type LucideIcon,
  PackagePlus,
  SearchX,
  Syringe,
  Trash2,
  Undo2,
} from 'lucide-react';

export const ENTRY_KINDS = ['dose', 'receive', 'discard', 'transfer', 'return', 'loss', 'opening'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const ENTRY_ACTIONS: Record<EntryKind, { title: string; icon: LucideIcon }> = {
  dose: { title: 'Record a dose', icon: Syringe },
  receive: { title: 'Receive stock', icon: PackagePlus },
  discard: { title: 'Discard', icon: Trash2 },
  transfer: { title: 'Transfer to another clinic', icon: ArrowLeftRight },
  return: { title: 'Return to supplier', icon: Undo2 },
  loss: { title: 'Report a loss', icon: SearchX },
  opening: { title: 'Opening balance', icon: ClipboardList },
};

export const asEntryKind = (name: string | undefined) => ENTRY_KINDS.find((kind) => kind === name);

export const entryDraft = (kind: EntryKind, medicineId = '') => `entry/${kind}/${medicineId}`;
