import { useParams } from 'react-router';
import { WithClinic } from '../../app/clinic-page';
import { Page } from '../../app/page';
import StocktakeSheet from './sheet';

export default function SheetPage() {
  const { stocktakeId = '' } = useParams();
  return (
    <WithClinic>
      <Page>
        <StocktakeSheet stocktakeId={stocktakeId} />
      </Page>
    </WithClinic>
  );
}
