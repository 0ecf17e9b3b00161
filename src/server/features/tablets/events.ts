import { defineEvent } from '../notifications/public';

export const tabletPaired = defineEvent({
  name: 'tablets.paired',
  title: '{{ tablet }} is now a shared tablet at {{ clinic }}',
  body: '{{ by }} paired it, so staff can unlock it with their PINs. If you did not expect this, unpair it.',
  action: 'See paired tablets',
  example: { tablet: 'Treatment room iPad', clinic: 'Banksia Surry Hills', by: 'Imogen Thackeray' },
});

export const pinLocked = defineEvent({
  name: 'tablets.pin-locked',
  title: 'Your PIN is locked on {{ tablet }}',
  body: 'A wrong PIN was entered for you {{ tries }} times in a row at {{ clinic }}. Set your PIN again to unlock it. If that was not you, tell your manager.',
  action: 'Set your PIN',
  example: { tablet: 'Treatment room iPad', clinic: 'Banksia Surry Hills', tries: 5 },
});
