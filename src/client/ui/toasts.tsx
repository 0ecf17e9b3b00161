import { create } from 'zustand';
import { type Tone, TONES } from './notice';

interface Toast {
  tone: Tone;
  title: string;
  detail?: string;
}

const SHOWN_FOR = 5000;

const useToast = create<{ toast?: Toast }>(() => ({}));

export const clearToast = () => useToast.setState({ toast: undefined });

export function announce(toast: Toast): void {
  useToast.setState({ toast });
  const expire = () => useToast.getState().toast === toast && clearToast();
  setTimeout(expire, toast.tone === 'success' ? SHOWN_FOR : 2 * SHOWN_FOR);
}

export function Toasts() {
  const { toast } = useToast();
  const Icon = TONES[toast?.tone ?? 'neutral'].icon;
  return (
    <output
      aria-label="Messages"
      className="pointer-events-none fixed inset-x-4 bottom-24 z-30 flex justify-center lg:bottom-8 print:hidden"
    >
      {toast && (
        <span className="flex max-w-xl gap-3 rounded-xl bg-ink px-4 py-3 text-white shadow-xl">
          <Icon
            aria-hidden
            className={`mt-0.5 size-5 shrink-0 ${toast.tone === 'success' ? 'text-mint' : 'text-warning-line'}`}
          />
          <span>
            <strong className="block font-semibold">{toast.title}</strong> {toast.detail}
          </span>
        </span>
      )}
    </output>
  );
}
