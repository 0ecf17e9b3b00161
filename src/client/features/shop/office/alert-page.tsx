import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router';
import { wallTime } from '#domain/kernel/dates';
import { instantOfWallTime } from '#domain/kernel/periods';
import { invalidField, parseOrRefuse } from '#domain/kernel/refusal';
import { createStoreAlert, getStoreAlert, type ListedAlert, updateStoreAlert } from '#domain/shop/page-contracts';
import { ALERT_PLACES, ALERT_TONES } from '#domain/shop/records';
import { usePathTo } from '../../../app/context';
import { EditorForm, EditorPage } from '../../../app/editor-page';
import { useApi, useApiAction } from '../../../data/use-api';
import { ChoiceField, FieldRow, NoteField, TextField, TickField, type Values } from '../../../ui/fields';
import { RecordPicker } from '../../store/public';
import { AlertBanner } from '../alerts';
import { OWN_ZONE, PLACE_LABELS } from './alert-parts';

const TONE_LABELS = { neutral: 'Information', success: 'Good news', warning: 'Warning', danger: 'Urgent' };
const ABOUT = { brand: 'Brand', category: 'Category', product: 'Product' } as const;

const valuesOf = (alert: ListedAlert | undefined): Values => ({
  title: alert?.title ?? '',
  message: alert?.message ?? '',
  tone: alert?.tone ?? 'neutral',
  place: alert?.place ?? 'store',
  brandId: alert?.brandId ?? '',
  categoryId: alert?.categoryId ?? '',
  productId: alert?.productId ?? '',
  startsAt: alert?.startsAt ? wallTime(alert.startsAt, OWN_ZONE).slice(0, 16) : '',
  endsAt: alert?.endsAt ? wallTime(alert.endsAt, OWN_ZONE).slice(0, 16) : '',
  namesMedicine: alert?.namesMedicine ? 'yes' : '',
});

function fieldsOf(values: Values) {
  const instantIn = (name: string) => {
    const instant = values[name] ? instantOfWallTime(values[name], OWN_ZONE) : null;
    if (instant === undefined) throw invalidField(name, 'Enter a real date and time.');
    return instant;
  };
  return parseOrRefuse(createStoreAlert.input, {
    ...values,
    ...Object.fromEntries(Object.keys(ABOUT).map((place) => [`${place}Id`, values[`${place}Id`] || null])),
    startsAt: instantIn('startsAt'),
    endsAt: instantIn('endsAt'),
    namesMedicine: values.namesMedicine === 'yes',
  });
}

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
      <FieldRow>
        <TextField optional type="datetime-local" name="startsAt" label="Starts" hint={`In ${OWN_ZONE} time`} />
        <TextField optional type="datetime-local" name="endsAt" label="Ends" />
      </FieldRow>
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
          stored={valuesOf(alert)}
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
