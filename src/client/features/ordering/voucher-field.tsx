import { FormProvider, useForm } from 'react-hook-form';
import { applyVoucher, findVoucher, removeVoucher } from '#domain/cart/public';
import { useApiAction } from '../../data/use-api';
import { Button } from '../../ui/button';
import { FieldError, TextField, type Values } from '../../ui/fields';
import { submitForm } from '../../ui/form-dialog';
import { tellFailure } from '../../ui/record-list';

export function VoucherField({ clinicId, chosen }: { clinicId: string; chosen: boolean }) {
  const form = useForm<Values>({ defaultValues: { code: '' } });
  const [find, apply, remove] = [useApiAction(findVoucher), useApiAction(applyVoucher), useApiAction(removeVoucher)];
  const use = () =>
    void submitForm(form, async ({ code = '' }) => {
      await apply.mutateAsync({ clinicId, voucherId: (await find.mutateAsync({ clinicId, code })).id });
      form.reset();
    });
  if (chosen)
    return <Button onClick={() => remove.mutate({ clinicId }, { onError: tellFailure })}>Remove the voucher</Button>;
  return (
    <FormProvider {...form}>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-2">
        <TextField
          name="code"
          label="Voucher"
          optional
          autoCapitalize="characters"
          onKeyDown={({ key }) => key === 'Enter' && use()}
        />
        <Button className="mt-7.5" disabled={form.formState.isSubmitting} onClick={use}>
          Apply
        </Button>
      </div>
      <FieldError>{form.formState.errors.root?.message}</FieldError>
    </FormProvider>
  );
}
