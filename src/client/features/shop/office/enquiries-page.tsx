import { Inbox } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { answerEnquiry, listEnquiries } from '#domain/shop/enquiry-contracts';
import { usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { EditDialog } from '../../../ui/edit-form';
import { NoteField } from '../../../ui/fields';
import { SearchFilter, Tabs } from '../../../ui/list-controls';
import { OnlineList } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { Exchange } from '../enquiries';

const VIEWS = [
  { value: 'open', label: 'Waiting' },
  { value: 'answered', label: 'Answered' },
];

export default function EnquiriesPage() {
  const [url, pathTo] = [useUrlState(), usePathTo()];
  const status = url.get('status') === 'answered' ? 'answered' : 'open';
  const query = useApi(listEnquiries, { status, search: url.get('search'), page: url.page }, { keep: true });
  const reply = useApiAction(answerEnquiry);
  const [opened, setOpened] = useState<NonNullable<typeof query.data>['items'][number]>();
  return (
    <Page subtitle="What clinics have asked about products">
      <Tabs name="status" label="Enquiries" value={status} options={VIEWS} />
      <SearchFilter label="Search" />
      <OnlineList
        query={query}
        empty={
          <Empty icon={Inbox} title={url.get('search') ? 'No enquiries match' : 'No enquiries here'}>
            You are notified when a clinic asks about a product.
          </Empty>
        }
      >
        {(items) => (
          <ul className="card divide-y divide-line">
            {items.map((enquiry) => (
              <li key={enquiry.id} className="flex items-start justify-between gap-4 p-4">
                <div className="min-w-0 space-y-2">
                  <h2>
                    <Link className="link" to={pathTo('store-product-edit', { id: enquiry.productId })}>
                      {enquiry.productName}
                    </Link>{' '}
                    <span className="text-muted">from {enquiry.clinicName}</span>
                  </h2>
                  <Exchange enquiry={enquiry} />
                </div>
                <Button className="shrink-0" onClick={() => setOpened(enquiry)}>
                  {enquiry.answer ? 'Change answer' : 'Answer'}
                  <span className="sr-only"> about {enquiry.productName}</span>
                </Button>
              </li>
            ))}
          </ul>
        )}
      </OnlineList>
      {opened && (
        <EditDialog
          title={`Answer ${opened.askedByName}`}
          submitLabel="Send answer"
          stored={{ answer: opened.answer ?? '' }}
          version={opened.version}
          save={({ answer = '' }, version) => reply.mutateAsync({ id: opened.id, version, answer })}
          onClose={() => setOpened(undefined)}
        >
          <p className="whitespace-pre-line">{opened.message}</p>
          <NoteField name="answer" label="Answer" rows={5} />
        </EditDialog>
      )}
    </Page>
  );
}
