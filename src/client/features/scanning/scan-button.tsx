import { ScanBarcode } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Button } from '../../ui/button';
import type { ScanProps } from './scanned';

const ScanDialog = lazy(() => import('./scan-dialog'));

export function ScanButton(props: ScanProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={ScanBarcode} className="shrink-0" onClick={() => setOpen(true)}>
        Scan
      </Button>
      <Suspense>{open && <ScanDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
