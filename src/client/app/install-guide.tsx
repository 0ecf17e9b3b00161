import { Download, Share } from 'lucide-react';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { isAppleTouch, isInstalled, useInstallation } from './installation';

export function InstallGuide() {
  const install = useInstallation((state) => state.install);
  if (isInstalled()) return null;
  if (isAppleTouch()) {
    return (
      <Notice icon={Share} title="Install Ampoule first">
        In Safari tap Share, then Add to Home Screen. Open Ampoule from its icon and sign in there: the installed app
        has its own storage, and does not see work saved in Safari.
      </Notice>
    );
  }
  return (
    install && (
      <Notice
        icon={Download}
        title="Install Ampoule on this device"
        actions={<Button onClick={install}>Install</Button>}
      >
        It opens in its own window, with or without a network.
      </Notice>
    )
  );
}
