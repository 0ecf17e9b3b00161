import type { ReactNode } from 'react';
import type { Shop } from '#domain/store/public';
import { useWorkspace } from '../../../app/context';
import { Loading, Section } from '../../../ui/states';
import { useShop } from '../../store/public';

interface PreviewProps {
  title: string;
  top?: ReactNode;
  children: (shop: Shop) => ReactNode;
}

// It is inert, so that a stray click neither leaves the editor nor fills a cart.
function AtClinic({ children }: Pick<PreviewProps, 'children'>) {
  const shop = useShop();
  return shop ? (
    <div inert className="space-y-6">
      {children(shop)}
    </div>
  ) : (
    <Loading />
  );
}

/** Part of the shop as the chosen clinic would see it. */
export function Preview({ title, top, children }: PreviewProps) {
  const { clinic } = useWorkspace();
  return (
    <Section
      title="Preview"
      note={clinic ? `As ${clinic.name} sees it` : 'Products show here once there is a clinic to see them.'}
    >
      <div className="@container space-y-5 rounded-xl border border-dashed border-edge p-4">
        <p className="text-2xl font-semibold tracking-tight">{title}</p>
        {top}
        {clinic && <AtClinic>{children}</AtClinic>}
      </div>
    </Section>
  );
}
