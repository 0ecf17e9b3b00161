import { FormProvider, useForm } from 'react-hook-form';
import { invalidField, parseOrRefuse } from '#domain/kernel/refusal';
import { PIN_LENGTH, PIN_TRIES, setMyPin } from '#domain/tablets/public';
import { Page } from '../../../app/page';
import { checkPairing } from '../../../data/pairing';
import { setPin } from '../../../data/pins';
import { device } from '../../../data/this-device';
import { Button } from '../../../ui/button';
import { TextField, type Values } from '../../../ui/fields';
import { submitForm } from '../../../ui/form-dialog';
import { ErrorSummary } from '../../../ui/form-errors';
import { announce } from '../../../ui/toasts';

const BLANK = { password: '', pin: '', again: '' };
const DIGITS = {
  inputMode: 'numeric',
  maxLength: PIN_LENGTH,
  className: 'control [-webkit-text-security:disc]',
} as const;

export default function MyPinPage() {
  const form = useForm<Values>({ defaultValues: BLANK });
  async function submit(values: Values): Promise<void> {
    const { password, pin } = parseOrRefuse(setMyPin.input, values);
    if (values.again !== pin) throw invalidField('again', 'The two PINs are not the same.');
    await setPin(device, password, pin);
    checkPairing(device).catch(() => undefined);
    form.reset(BLANK);
    announce({ tone: 'success', title: 'Your PIN is set' });
  }
  return (
    <Page subtitle="It unlocks your clinics’ shared tablets, and confirms what you witness. Tell it to nobody.">
      <FormProvider {...form}>
        <form
          noValidate
          className="card max-w-md space-y-4 p-6"
          onSubmit={(event) => {
            event.preventDefault();
            void submitForm(form, submit);
          }}
        >
          <ErrorSummary title="Your PIN has not been set" />
          <TextField
            name="pin"
            label="New PIN"
            hint={`${PIN_LENGTH} digits. ${PIN_TRIES} wrong tries lock it on that tablet.`}
            {...DIGITS}
          />
          <TextField name="again" label="New PIN again" {...DIGITS} />
          <TextField name="password" label="Your password" type="password" />
          <Button type="submit" look="primary" className="w-full" disabled={form.formState.isSubmitting}>
            Set PIN
          </Button>
        </form>
      </FormProvider>
    </Page>
  );
}
