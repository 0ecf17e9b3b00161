import { Tablet } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useForm } from 'react-hook-form';
import { formatInstant } from '#domain/kernel/dates';
import { type Device, listDevices, revokeDevice } from '#domain/sync/review-contracts';
import { useWorkspace } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import type { Values } from '../../../ui/fields';
import { DialogForm } from '../../../ui/form-dialog';
import { TableCard } from '../../../ui/list-controls';
import { Badge } from '../../../ui/notice';
import { OnlineList } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { useUrlState } from '../../../ui/url-state';
import { UnpairDialog } from '../../tablets/public';

const PAIRINGS = {
  paired: <Badge tone="success">Shared tablet</Badge>,
  unpaired: <Badge tone="warning">Unpaired, not yet wiped</Badge>,
  wiped: <Badge>Unpaired and wiped</Badge>,
};

function RevokeDialog({ device, onClose }: { device: Device; onClose: () => void }) {
  const form = useForm<Values>();
  const revoke = useApiAction(revokeDevice);
  async function submit(): Promise<void> {
    await revoke.mutateAsync({ id: device.id });
    announce({ tone: 'success', title: 'Access revoked', detail: device.name });
    onClose();
  }
  return (
    <Dialog
      title="Revoke this device’s access?"
      subtitle={`${device.name}, used by ${device.people.join(', ')}`}
      onClose={onClose}
    >
      <DialogForm
        form={form}
        submitLabel="Revoke access"
        onSubmit={submit}
        onCancel={onClose}
        failureTitle="Nothing was changed"
      >
        <p>
          Your staff are signed out of it when it next connects. Any work that it still sends is held for you to review.
          {device.pairing === 'paired' && ' It is unpaired too.'}
        </p>
      </DialogForm>
    </Dialog>
  );
}

export default function DevicesPage() {
  const zone = useWorkspace().clinic?.timeZone ?? 'Australia/Sydney';
  const query = useApi(listDevices, { page: useUrlState().page }, { keep: true });
  const [revoking, setRevoking] = useState<Device>();
  const [unpairing, setUnpairing] = useState<Device>();
  return (
    <Page subtitle="A device that is out of contact may hold work that is not counted here.">
      <OnlineList
        query={query}
        empty={
          <Empty icon={Tablet} title="No devices yet">
            A device is listed once someone has signed in on it and synced one of your clinics.
          </Empty>
        }
      >
        {(items) => (
          <TableCard label="Devices">
            <thead>
              <tr>
                <th>Device</th>
                <th>Used by</th>
                <th>Last contact</th>
                <th>Unsent then</th>
                <th>Access</th>
              </tr>
            </thead>
            <tbody>
              {items.map((device) => (
                <tr key={device.id}>
                  <td>
                    <span className="font-medium">{device.name}</span> {device.pairing && PAIRINGS[device.pairing]}
                    <span className="block text-sm text-muted">{device.clinics.join(', ')}</span>
                  </td>
                  <td>{device.people.join(', ')}</td>
                  <td className="min-w-40">{formatInstant(device.lastContactAt, zone)}</td>
                  <td className="whitespace-nowrap">
                    {device.unsent > 0 ? <Badge tone="warning">{device.unsent} unsent</Badge> : 'None'}
                  </td>
                  <td>
                    <div className="flex flex-wrap gap-2 lg:flex-nowrap">
                      {device.pairing === 'paired' && (
                        <Button aria-label={`Unpair ${device.name}`} onClick={() => setUnpairing(device)}>
                          Unpair
                        </Button>
                      )}
                      {device.revoked ? (
                        <Badge tone="danger">Revoked</Badge>
                      ) : (
                        <Button
                          aria-label={`Revoke ${device.name}, used by ${device.people.join(', ')}`}
                          onClick={() => setRevoking(device)}
                        >
                          Revoke
                        </Button>
                      )}
                    </div>
                  </td>
                </tr>
              ))}
            </tbody>
          </TableCard>
        )}
      </OnlineList>
      {revoking && <RevokeDialog device={revoking} onClose={() => setRevoking(undefined)} />}
      <Suspense>
        {unpairing && (
          <UnpairDialog deviceId={unpairing.id} name={unpairing.name} onClose={() => setUnpairing(undefined)} />
        )}
      </Suspense>
    </Page>
  );
}
