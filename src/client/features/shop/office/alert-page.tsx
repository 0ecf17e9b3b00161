import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { createStoreAlert, getStoreAlert, updateStoreAlert } from '#domain/shop/page-contracts';
import { ALERT_PLACES, ALERT_TONES } from '#domain/shop/records';
import { usePathTo } from '../../../app/context';
import { EditorForm, EditorPage } from '../../../app/editor-page';
import { useApi, useApiAction } from '../../../data/use-api';
import { inputOf, MAYBE, TEXT, TICK, valuesOf } from '../../../ui/codecs';
import { ChoiceField, NoteField, TextField, TickField, type Values } from '../../../ui/fields';
import { PeriodFields, STORE_TIME } from '../../../ui/period-fields';
import { RecordPicker } from '../../store/public';
import { AlertBanner } from '../alerts';
import { PLACE_LABELS } from './alert-parts';

const TONE_LABELS = { neutral: 'Information', success: 'Good news', warning: 'Warning', danger: 'Urgent' };
const ABOUT = { brand: 'Brand', category: 'Category', product: 'Product' } as const;

const CODECS = {
  title: TEXT,
  message: TEXT,
  tone: TEXT,
  place: TEXT,
  brandId: MAYBE,
  categoryId: MAYBE,
  productId: MAYBE,
  startsAt: STORE_TIME,
  endsAt: STORE_TIME,
  namesMedicine: TICK,
};

const fieldsOf = (values: Values) => parseOrRefuse(createStoreAlert.input, inputOf(CODECS, values));

function Fields() {
  const { title, message = '', tone, place } = useWatch<Values>();
  return (
    <>
      <TextField name="title" label="Title" />
      <NoteField optional name="message" label="Message" rows={3} />
      <ChoiceField
        inline
        name="tone"
        label="Kind"
        options={ALERT_TONES.map((value) => ({ value, label: TONE_LABELS[value] }))}
      />
      <section aria-label="Preview" className="space-y-1.5">
        <h2 className="font-medium">Preview</h2>
        <AlertBanner
          alert={{ title: title || 'Title', message, tone: ALERT_TONES.find((one) => one === tone) ?? 'neutral' }}
        />
      </section>
      <ChoiceField
        inline
        name="place"
        label="Where it shows"
        options={ALERT_PLACES.map((value) => ({ value, label: PLACE_LABELS[value] }))}
      />
      {(place === 'brand' || place === 'category' || place === 'product') && (
        <RecordPicker key={place} kind={place} name={`${place}Id`} label={ABOUT[place]} />
      )}
      <PeriodFields />
      <TickField
        name="namesMedicine"
        label="It is about a prescription medicine, so only approved businesses may see it"
      />
    </>
  );
}

export default function AlertPage() {
  const { alertId } = useParams();
  const query = useApi(getStoreAlert, { id: alertId ?? '' }, { enabled: Boolean(alertId) });
  const [create, update] = [useApiAction(createStoreAlert), useApiAction(updateStoreAlert)];
  const back = usePathTo()('store-alerts');
  return (
    <EditorPage id={alertId} query={query}>
      {(alert, id) => (
        <EditorForm
          back={back}
          stored={valuesOf(CODECS, alert ?? { tone: 'neutral', place: 'store' })}
          version={alert?.version}
          submitLabel="Save alert"
          save={(values, version) =>
            alert
              ? update.mutateAsync({ ...fieldsOf(values), id, version })
              : create.mutateAsync({ ...fieldsOf(values), id })
          }
        >
          <Fields />
        </EditorForm>
      )}
    </EditorPage>
  );
}
