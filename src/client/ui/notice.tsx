import { CircleCheck, CircleX, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'success' | 'warning' | 'danger';

export const TONES: Record<Tone, { icon: LucideIcon; fill: string; border: string }> = {
  neutral: { icon: Info, fill: 'bg-wash text-ink', border: 'border-line' },
  success: { icon: CircleCheck, fill: 'bg-success-soft text-success', border: 'border-mint' },
  warning: { icon: TriangleAlert, fill: 'bg-warning-soft text-warning', border: 'border-warning-line' },
  danger: { icon: CircleX, fill: 'bg-danger-soft text-danger', border: 'border-danger/40' },
};

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  /** For a notice that appears in answer to something the user did. */
  alert?: boolean;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'neutral', icon, title, alert, actions, children }: NoticeProps) {
  const { fill, border } = TONES[tone];
  const Icon = icon ?? TONES[tone].icon;
  return (
    <div
      role={alert ? 'alert' : undefined}
      className={`flex flex-wrap items-center gap-3 rounded-xl border px-4 py-3 ${fill} ${border}`}
    >
      <div className="flex min-w-0 flex-1 basis-64 gap-3">
        <Icon aria-hidden className="mt-0.5 size-5 shrink-0" />
        <div className="min-w-0">
          {title && <p className="font-semibold">{title}</p>}
          <div className="text-ink">{children}</div>
        </div>
      </div>
      {actions && <div className="flex flex-wrap gap-2 text-ink print:hidden">{actions}</div>}
    </div>
  );
}

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className={`inline-block rounded-md px-2 py-0.5 text-sm font-medium ${TONES[tone].fill}`}>{children}</span>
  );
}
