import { BookOpen, ClipboardList, PackagePlus, Upload } from 'lucide-react';
import { useClinic, usePathTo } from '../../app/context';
import { Page } from '../../app/page';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { Empty, Loading, Section } from '../../ui/states';
import { Attention } from './attention';
import { EntryDialogs, useEntryDialogs } from './entry-dialogs';
import { LinesTable } from './lines-table';
import { MedicineCard } from './medicine-card';
import { readLatestLines } from './read-lines';
import { type Stock, stocked } from './stock';
import { stockScreen } from './stock-screen';

const LATEST = 5;

function DrugbookPage({ stock }: { stock: Stock }) {
  const clinic = useClinic();
  const pathTo = usePathTo();
  const { record, correct } = useEntryDialogs();
  const latest = useLocal((tables) => readLatestLines(tables, clinic.id, 0, LATEST), [clinic.id]);
  const medicines = stocked(stock);
  const actions = (
    <>
      <ButtonLink icon={Upload} to={pathTo('drugbook-clinic-setup', { import: 'stock' })}>
        Import
      </ButtonLink>
      <ButtonLink icon={ClipboardList} to={pathTo('stocktakes', { start: 'all' })}>
        Count stock
      </ButtonLink>
      <Button icon={PackagePlus} onClick={() => record('receive')}>
        Receive stock
      </Button>
    </>
  );
  const setUp = (
    <ButtonLink look="primary" to={pathTo('drugbook-clinic-setup')}>
      Set up the drugbook
    </ButtonLink>
  );

  return (
    <Page actions={actions}>
      <Attention stock={stock} />
      {medicines.length === 0 ? (
        <Empty icon={BookOpen} title={`${clinic.name} has no medicines yet`} action={setUp}>
          Choose the medicines you keep, then type or import what is on the shelf.
        </Empty>
      ) : (
        <Section title="Stock on hand">
          <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,20rem),1fr))] gap-4">
            {medicines.map((medicine) => (
              <MedicineCard key={medicine.id} medicine={medicine} stock={stock} />
            ))}
          </div>
        </Section>
      )}
      {!latest && <Loading />}
      {latest && latest.length > 0 && (
        <Section title="Latest entries" actions={<ButtonLink to={pathTo('drugbook-entries')}>All entries</ButtonLink>}>
          <LinesTable label="Latest entries" lines={latest} onCorrect={correct} />
        </Section>
      )}
      <EntryDialogs stock={stock} lines={latest} />
    </Page>
  );
}

export default stockScreen(DrugbookPage);
