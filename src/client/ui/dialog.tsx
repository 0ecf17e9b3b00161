import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { Button } from './button';

interface DialogProps {
  title: string;
  subtitle?: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open while it is rendered. The browser traps focus in it, and gives focus back afterwards.
 * It hangs from the top, so that a keypad does not move under a finger as the form grows. */
export function Dialog({ title, subtitle, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return createPortal(
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      className={`mx-auto mt-auto max-h-[94dvh] w-full max-w-none flex-col rounded-t-2xl bg-white text-ink shadow-2xl backdrop:bg-ink/45 open:flex sm:mt-[3dvh] sm:mb-auto sm:w-[calc(100%-2rem)] sm:rounded-2xl ${wide ? 'sm:max-w-4xl' : 'sm:max-w-xl'}`}
    >
      <div className="flex items-center justify-between gap-3 border-b border-line py-2 pr-2 pl-5">
        <div className="min-w-0">
          <h2 id={heading} className="text-xl font-semibold">
            {title}
          </h2>
          {subtitle && <p className="text-muted">{subtitle}</p>}
        </div>
        <Button look="quiet" icon={X} aria-label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>,
    document.body,
  );
}

/** A body with no controls takes focus itself, so that it can be scrolled by keyboard. */
export const DialogBody = ({ readOnly, children }: { readOnly?: boolean; children: ReactNode }) => (
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a scrolling region must be reachable by keyboard
  <div tabIndex={readOnly ? 0 : undefined} className="min-h-0 space-y-4 overflow-y-auto p-5 -outline-offset-3">
    {children}
  </div>
);

export const DialogActions = ({ children }: { children: ReactNode }) => (
  <div className="flex flex-wrap justify-end gap-2 border-t border-line px-5 pt-3 pb-[max(0.75rem,env(safe-area-inset-bottom))]">
    {children}
  </div>
);
