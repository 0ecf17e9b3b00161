import { KeyRound } from 'lucide-react';
import { use, useEffect, useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Navigate, useSearchParams } from 'react-router';
import { getVersion, signIn as signInContract } from '#domain/identity/contracts';
import { dayIn, formatDay, instantAt } from '#domain/kernel/dates';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { TabletContext, WorkspaceContext } from '../../app/context';
import { safePath } from '../../app/guard';
import { InstallGuide } from '../../app/install-guide';
import { deviceName } from '../../app/installation';
import { PlainPage } from '../../app/plain-page';
import { DemoNote, UpdateOffer, WaitingWork } from '../../app/shell/banners';
import { syncNow } from '../../data/scheduler';
import { signIn } from '../../data/session';
import { device } from '../../data/this-device';
import { useApi } from '../../data/use-api';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { TextField, TickField, type Values } from '../../ui/fields';
import { submitForm } from '../../ui/form-dialog';
import { ErrorSummary } from '../../ui/form-errors';
import { Notice } from '../../ui/notice';
import { announce } from '../../ui/toasts';

/** With no network, a clock that is far ahead looks just like a long absence. Only a person can tell them apart. */
function LongAbsence() {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return (
    <Notice>
      <p>This device has been out of contact for over 14 days. Connect and sign in to carry on.</p>
      <p className="mt-2">
        Its clock says that today is {formatDay(dayIn(instantAt(device.clock()), timeZone))}. If that is wrong, correct
        the date in its settings, and Ampoule opens again without a network.
      </p>
    </Notice>
  );
}

function DeviceState() {
  const tablet = use(TabletContext);
  const state = useLocal(
    async (tables) => ({ session: await tables.get('session'), unpaired: await tables.get('owedWipe') }),
    [],
  );
  return (
    <>
      {state?.session?.ended && <Notice>Your session has ended. Connect and sign in to carry on.</Notice>}
      {state?.session?.ended === false && <LongAbsence />}
      {state?.unpaired && (
        <Notice>This tablet has been unpaired. It removes the clinic’s records once its work has been sent.</Notice>
      )}
      <WaitingWork />
      {tablet && (
        <ButtonLink to="/unlock" icon={KeyRound} className="w-full">
          Unlock with a PIN
        </ButtonLink>
      )}
    </>
  );
}

async function submit(values: Values): Promise<void> {
  const { email, password } = parseOrRefuse(signInContract.input.pick({ email: true, password: true }), values);
  await signIn(device, { email, password, rememberMe: values.rememberMe === 'yes', deviceName: deviceName() });
  syncNow();
}

export default function SignInPage() {
  const signedIn = use(WorkspaceContext) !== undefined;
  const [wasSignedIn] = useState(signedIn);
  const [params] = useSearchParams();
  const demo = useApi(getVersion, {}).data?.demo;
  const form = useForm<Values>({ defaultValues: { email: '', password: '', rememberMe: '' } });
  useEffect(() => {
    if (wasSignedIn) announce({ tone: 'warning', title: 'Login Attempt: You are already logged in!' });
  }, [wasSignedIn]);
  if (signedIn) return <Navigate replace to={safePath(params.get('to')) ?? '/'} />;

  return (
    <PlainPage>
      <UpdateOffer />
      <InstallGuide />
      {!form.formState.isSubmitting && <DeviceState />}
      <FormProvider {...form}>
        <form
          noValidate
          className="space-y-4"
          onSubmit={(event) => {
            event.preventDefault();
            void submitForm(form, submit);
          }}
        >
          <ErrorSummary title="You are not signed in" />
          <TextField name="email" label="Email" type="email" autoComplete="username" autoCapitalize="none" />
          <TextField name="password" label="Password" type="password" autoComplete="current-password" />
          <TickField name="rememberMe" label="Keep me signed in" />
          <Button type="submit" look="primary" className="w-full" disabled={form.formState.isSubmitting}>
            Sign in
          </Button>
        </form>
      </FormProvider>
      {demo && (
        <p className="text-sm text-muted">
          Try <strong>nurse@demo.example</strong> or <strong>orgowner@demo.example</strong>, with{' '}
          <strong className="whitespace-nowrap">Demo-clinic-1</strong>.
        </p>
      )}
      <DemoNote />
    </PlainPage>
  );
}
