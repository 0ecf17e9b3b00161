import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type Tone, TONES } from './notice';

interface TaskProps {
  icon: LucideIcon;
  title: string;
  tone?: Tone;
  /** Where the task is done. */
  to: string;
  children?: ReactNode;
}

/** One row of Today. The whole row is the link. */
export function Task({ icon: Icon, title, tone = 'neutral', to, children }: TaskProps) {
  return (
    <li>
      <Link to={to} className="flex min-h-18 items-center gap-4 px-4 py-3 -outline-offset-3 hover:bg-wash">
        <span className={`grid size-11 shrink-0 place-items-center rounded-full ${TONES[tone].fill}`}>
          <Icon aria-hidden className="size-5" />
        </span>
        <span className="min-w-0 flex-1">
          <span className="block font-semibold">{title}</span> <span className="block text-muted">{children}</span>
        </span>
        <ChevronRight aria-hidden className="size-5 shrink-0 text-muted" />
      </Link>
    </li>
  );
}
