import { TabletSmartphone } from 'lucide-react';
import { use, useState } from 'react';
import { formatInstant } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { listPairedDevices, type Pairing } from '#domain/tablets/public';
import { TabletContext, usePathTo, useWorkspace } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { Button, ButtonLink } from '../../../ui/button';
import { TableCard } from '../../../ui/list-controls';
import { Badge, Notice } from '../../../ui/notice';
import { OnlineList } from '../../../ui/online-result';
import { Empty, Section } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { PairDialog } from './pair-dialog';
import UnpairDialog from './unpair-dialog';

function ThisDevice() {
  const tablet = use(TabletContext);
  const [editing, setEditing] = useState(false);
  const action = (
    <Button look={tablet ? 'secondary' : 'primary'} onClick={() => setEditing(true)}>
      {tablet ? 'Change' : 'Pair this device'}
    </Button>
  );
  return (
    <>
      {tablet ? (
        <Notice tone="success" title={`This is ${tablet.name}, at ${tablet.clinicName}`} actions={action}>
          It locks after {countOf(tablet.idleMinutes, 'idle minute')}. Each person’s first unlock needs the network.
        </Notice>
      ) : (
        <Notice icon={TabletSmartphone} title="This device is not paired" actions={action}>
          Pair only a device that stays at the clinic. On an iPad, add Ampoule to the Home Screen and pair it there.
        </Notice>
      )}
      {editing && <PairDialog onClose={() => setEditing(false)} />}
    </>
  );
}

export default function PairDevicePage() {
  const zone = useWorkspace().clinic?.timeZone ?? 'Australia/Sydney';
  const here = use(TabletContext);
  const query = useApi(listPairedDevices, { page: useUrlState().page }, { keep: true });
  const [unpairing, setUnpairing] = useState<Pairing>();
  const allDevices = <ButtonLink to={usePathTo()('sync-devices')}>All devices</ButtonLink>;
  return (
    <Page subtitle="A paired tablet keeps one clinic’s records, and each person unlocks it with their own PIN.">
      <ThisDevice />
      <Section title="Paired tablets" actions={allDevices}>
        <OnlineList
          query={query}
          empty={
            <Empty icon={TabletSmartphone} title="No tablets are paired">
              Open this page on the tablet to pair it.
            </Empty>
          }
        >
          {(items) => (
            <TableCard label="Paired tablets">
              <thead>
                <tr>
                  <th>Tablet</th>
                  <th>Locks after</th>
                  <th>Last contact</th>
                  <th>Unsent then</th>
                  <th>
                    <span className="sr-only">Actions</span>
                  </th>
                </tr>
              </thead>
              <tbody>
                {items.map((tablet) => (
                  <tr key={tablet.id}>
                    <td>
                      <span className="font-medium">{tablet.name}</span>{' '}
                      {tablet.id === here?.id && <Badge>This device</Badge>}
                      <span className="block text-sm text-muted">{tablet.clinicName}</span>
                    </td>
                    <td className="whitespace-nowrap">{countOf(tablet.idleMinutes, 'minute')}</td>
                    <td>{formatInstant(tablet.lastContactAt, zone)}</td>
                    <td className="whitespace-nowrap">
                      {tablet.unsent > 0 ? <Badge tone="warning">{tablet.unsent} unsent</Badge> : 'None'}
                    </td>
                    <td className="text-right">
                      <Button aria-label={`Unpair ${tablet.name}`} onClick={() => setUnpairing(tablet)}>
                        Unpair
                      </Button>
                    </td>
                  </tr>
                ))}
              </tbody>
            </TableCard>
          )}
        </OnlineList>
      </Section>
      {unpairing && (
        <UnpairDialog deviceId={unpairing.deviceId} name={unpairing.name} onClose={() => setUnpairing(undefined)} />
      )}
    </Page>
  );
}
