import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { invalidField } from '#domain/kernel/refusal';
import { listShopPages, saveShopPage } from '#domain/shop/page-contracts';
import { HOME, USUAL_PAGES } from '#domain/shop/pages';
import { ActionDialog } from '../../../app/action-dialog';
import { usePathTo } from '../../../app/context';
import { EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { hasStatus } from '../../../data/api-client';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { Dialog, DialogBody } from '../../../ui/dialog';
import { TextField, type Values } from '../../../ui/fields';
import { ArchiveButton, RecordList, useBrowsing } from '../../../ui/record-list';
import { RecordSearch } from '../../store/public';

const kindOf = ({ slug }: { slug: string | null }) =>
  slug === null
    ? 'Brand page'
    : slug === HOME
      ? 'Home page'
      : USUAL_PAGES.has(slug)
        ? 'Promotions page'
        : `Collection at shop/${slug}`;

export default function PagesPage() {
  const [navigate, pathTo] = [useNavigate(), usePathTo()];
  const query = useApi(listShopPages, useBrowsing(), { keep: true });
  const save = useApiAction(saveShopPage);
  const [adding, setAdding] = useState<'collection' | 'brand'>();
  const close = () => setAdding(undefined);

  async function create({ slug = '', title = '' }: Values): Promise<void> {
    const taken = invalidField('slug', 'Another page has this address. It may be archived.');
    if (USUAL_PAGES.has(slug.trim())) throw taken;
    const page = await save.mutateAsync({ slug, version: 0, value: { title, blocks: [] } }).catch((error: unknown) => {
      throw hasStatus(error, 409) ? taken : error;
    });
    void navigate(pathTo('shop-page', { slug: page.slug ?? slug }));
  }

  const actions = (
    <>
      <Button onClick={() => setAdding('brand')}>Edit a brand’s page</Button>
      <Button look="primary" icon={Plus} onClick={() => setAdding('collection')}>
        New collection
      </Button>
    </>
  );
  return (
    <Page subtitle="A saved page reaches each tablet at its next sync" actions={actions}>
      <RecordList
        label="Pages"
        query={query}
        advice="Add a collection."
        columns={{ Page: ({ title }) => title, Kind: kindOf, Blocks: ({ blockCount }) => blockCount }}
        actions={({ slug, brandSlug, title: name, active }) => (
          <>
            {slug && !USUAL_PAGES.has(slug) && (
              <ArchiveButton record={{ name, active }} setActive={(now) => save.mutateAsync({ slug, active: now })} />
            )}
            <EditLink
              screen={slug ? 'shop-page' : 'shop-page-brand'}
              values={{ slug: slug ?? brandSlug ?? '' }}
              name={name}
            />
          </>
        )}
      />
      {adding === 'collection' && (
        <ActionDialog
          title="New collection"
          submitLabel="Create"
          done="Collection created"
          defaults={{ title: '', slug: '' }}
          act={create}
          onClose={close}
        >
          <TextField name="title" label="Title" />
          <TextField name="slug" label="Address" autoCapitalize="none" hint="It follows shop/, as in winter-skin." />
        </ActionDialog>
      )}
      {adding === 'brand' && (
        <Dialog title="Edit a brand’s page" onClose={close}>
          <DialogBody>
            <RecordSearch
              kind="brand"
              label="Brand"
              onPick={({ id }) => void navigate(pathTo('shop-page-brand', { slug: id }))}
            />
          </DialogBody>
        </Dialog>
      )}
    </Page>
  );
}
