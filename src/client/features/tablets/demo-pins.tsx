import { getVersion } from '#domain/identity/public';
import { useApi } from '../../data/use-api';

export function DemoPins() {
  return (
    useApi(getVersion, {}).data?.demo && (
      <p className="text-sm text-muted">
        At the Banksia clinics, try Priya with <strong>246810</strong>, Tess with <strong>135791</strong> or Imogen with{' '}
        <strong>112233</strong>.
      </p>
    )
  );
}
