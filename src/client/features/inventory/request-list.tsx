import { PackagePlus } from 'lucide-react';
import { useState } from 'react';
import { closeRequest } from '#domain/inventory/commands';
import { isOpen } from '#domain/inventory/records';
import { countOf } from '#domain/kernel/text';
import { useCan, useClinic } from '../../app/context';
import { useQuickSave } from '../../app/use-save';
import { Button } from '../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../ui/dialog';
import { PAGE_SIZE, Pagination } from '../../ui/list-controls';
import { Empty } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { DecideButton } from './decision';
import { RequestSummary, type ShownRequest } from './request-summary';

const CLOSINGS = {
  received: {
    label: 'Mark as received',
    note: 'This closes the request and adds no stock. Record the delivery in the drugbook, with its batch and expiry.',
  },
  cancelled: { label: 'Cancel request', note: 'It cannot be reopened. If it has been ordered, tell the supplier too.' },
};

function RequestCard({ request }: { request: ShownRequest }) {
  const { timeZone } = useClinic();
  const can = useCan();
  const save = useQuickSave();
  const [closing, setClosing] = useState<keyof typeof CLOSINGS>();
  const shown = { request, timeZone, title: `Request for ${countOf(request.lines.length, 'medicine')}` };
  function close(status: keyof typeof CLOSINGS): void {
    save(closeRequest, { requestId: request.id, status });
    setClosing(undefined);
  }
  return (
    <li className="card space-y-3 p-4">
      <RequestSummary {...shown} />
      {isOpen(request) && (
        <div className="flex flex-wrap gap-2">
          {request.status === 'pending' && !request.pending && can('drugbook.manage') && <DecideButton {...shown} />}
          {request.status === 'approved' && <Button onClick={() => setClosing('received')}>Mark as received</Button>}
          <Button look="quiet" onClick={() => setClosing('cancelled')}>
            Cancel request
          </Button>
        </div>
      )}
      {closing && (
        <Dialog title={`${CLOSINGS[closing].label}?`} onClose={() => setClosing(undefined)}>
          <DialogBody>{CLOSINGS[closing].note}</DialogBody>
          <DialogActions>
            <Button onClick={() => setClosing(undefined)}>Leave it open</Button>
            <Button look="primary" onClick={() => close(closing)}>
              {CLOSINGS[closing].label}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </li>
  );
}

export function RequestList({ requests }: { requests: ShownRequest[] }) {
  const { page } = useUrlState();
  if (requests.length === 0) {
    return (
      <Empty icon={PackagePlus} title="No requests yet">
        Use Request stock to ask a manager for more. It works with no network.
      </Empty>
    );
  }
  return (
    <>
      <ul aria-label="Requests" className="space-y-4">
        {requests.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((request) => (
          <RequestCard key={request.id} request={request} />
        ))}
      </ul>
      <Pagination total={requests.length} />
    </>
  );
}
