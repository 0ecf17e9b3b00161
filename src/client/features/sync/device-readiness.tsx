import { InstallGuide } from '../../app/install-guide';
import { askForPersistence, useInstallation } from '../../app/installation';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/states';

export function DeviceReadiness() {
  const { persisted, readyOffline } = useInstallation();
  return (
    <Section title="This device">
      <InstallGuide />
      {readyOffline ? (
        <Notice tone="success" title="Ready to work offline">
          The floor screens are stored here, and open with no network.
        </Notice>
      ) : (
        <Notice tone="warning" title="Not ready to open offline">
          {isSecureContext
            ? 'Stay connected until the floor screens have been stored here.'
            : 'Ampoule can only be installed from an https address.'}
        </Notice>
      )}
      {persisted === true && (
        <Notice tone="success" title="Storage is protected">
          The browser will not clear Ampoule’s storage by itself.
        </Notice>
      )}
      {persisted === false && (
        <Notice
          tone="warning"
          title="Storage is not protected"
          actions={<Button onClick={() => void askForPersistence()}>Ask again</Button>}
        >
          The browser may clear unsent work if it runs short of space. It usually protects an installed app, so install
          Ampoule. Until then, connect soon after saving, and do not use a private window.
        </Notice>
      )}
    </Section>
  );
}
