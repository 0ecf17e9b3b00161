import type { Script, ScriptItem, ScriptPhoto } from '#domain/scripts/records';
import { itemText, STANDING_LABELS } from '#domain/scripts/script-text';
import type { ScriptStanding } from '#domain/scripts/standing';
import { Badge, type Tone } from '../../ui/notice';
import { AttachmentTile } from '../files/public';

const TONE_OF: Record<ScriptStanding, Tone> = {
  requested: 'warning',
  unconfirmed: 'warning',
  valid: 'success',
  'used-up': 'neutral',
  expired: 'neutral',
  declined: 'danger',
  cancelled: 'neutral',
};

export const StandingBadge = ({ standing }: { standing: ScriptStanding }) => (
  <Badge tone={TONE_OF[standing]}>{STANDING_LABELS[standing]}</Badge>
);

export const ItemList = ({ items }: { items: readonly ScriptItem[] }) => (
  <ul>
    {items.map((item) => (
      <li key={item.id}>{itemText(item)}</li>
    ))}
  </ul>
);

export const ScriptPhotos = ({ script }: { script: Script & { photos: readonly ScriptPhoto[] } }) =>
  script.photos.length > 0 && (
    <div className="grid grid-cols-[repeat(auto-fill,9rem)] gap-2">
      {script.photos.map((photo, at) => (
        <AttachmentTile
          key={photo.id}
          clinicId={photo.clinicId}
          purpose="clinical"
          attachment={{ ...photo, kind: 'photo' }}
          label={`photo ${at + 1} of script ${script.reference}`}
        />
      ))}
    </div>
  );
