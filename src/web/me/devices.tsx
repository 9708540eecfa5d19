import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type PlayerOverview, pairingCode, revokeDevice } from "../../client/index.ts";
import { common } from "../../text/en/page/common.ts";
import { me as meText } from "../../text/en/page/me.ts";
import { OneTimeCode } from "../network/one-time-code.tsx";
import { useRequest } from "../network/requests.tsx";
import { SERVER_URL } from "../network/server.ts";
import { language, text } from "../platform/language.ts";
import type { Me } from "../player/me.ts";
import { refreshOverview } from "../player/session.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { QrCode } from "../ui/qr-code.tsx";

type Device = PlayerOverview["devices"][number];

const LOOK_AGAIN_MS = 3000;

const labelOf = ({ label }: Device): string => label || text({ me: meText }).me.unnamedDevice;

interface DevicesProps {
  me: Me;
  devices: Device[];
  makeRecoveryCode(): Promise<void>;
}

export function Devices({ me, devices, makeRecoveryCode }: DevicesProps): JSX.Element {
  const t = text({ me: meText });
  const { request, problem } = useRequest();
  const [adding, setAdding] = useState(false);
  const [revokingId, setRevokingId] = useState<string | null>(null);
  const revoking = devices.find(({ id }) => id === revokingId);
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  function revoke({ id }: Device, withNewCode: boolean): void {
    setRevokingId(null);
    request(async () => {
      await revokeDevice(SERVER_URL, { key: me.key, id }).finally(refreshOverview);
      if (withNewCode) await makeRecoveryCode();
    });
  }
  // The other device may have made a recovery code since this list was loaded.
  const askToRevoke = ({ id }: Device): void => request(() => refreshOverview().then(() => setRevokingId(id)));
  return (
    <section class="panel">
      <h2>{t.me.devices}</h2>
      <ul class="removables" aria-label={t.me.devices}>
        {devices.map((device) => (
          <li key={device.id}>
            <span>
              <b>{labelOf(device)}</b>{" "}
              <small>{device.current ? t.me.thisDevice : t.me.added(dates.format(device.createdAt))}</small>
            </span>
            {!device.current && (
              <IconButton icon="close" label={t.me.revoke(labelOf(device))} onClick={() => askToRevoke(device)} />
            )}
          </li>
        ))}
      </ul>
      <p class="problem bad" role="alert">
        {problem}
      </p>
      <Button primary onClick={() => setAdding(true)}>
        {t.me.addDevice}
      </Button>
      {adding && <AddDevice me={me} devices={devices} onClose={() => setAdding(false)} />}
      {revoking && (
        <RevokeDialog
          device={revoking}
          onRevoke={(withNewCode) => revoke(revoking, withNewCode)}
          onClose={() => setRevokingId(null)}
        />
      )}
    </section>
  );
}

interface RevokeDialogProps {
  device: Device;
  onRevoke(withNewCode: boolean): void;
  onClose(): void;
}

function RevokeDialog({ device, onRevoke, onClose }: RevokeDialogProps): JSX.Element {
  const t = text({ common, me: meText });
  const { madeRecoveryCode } = device;
  return (
    <Dialog title={t.me.revoke(labelOf(device))} onClose={onClose}>
      {madeRecoveryCode && <p class="bad">{t.me.revokeEndsCode}</p>}
      <p>{t.me.revokeText}</p>
      <div class="buttons">
        <Button onClick={onClose}>{t.common.cancel}</Button>
        <Button primary={!madeRecoveryCode} onClick={() => onRevoke(false)}>
          {t.me.signOut}
        </Button>
      </div>
      {madeRecoveryCode && (
        <Button primary onClick={() => onRevoke(true)}>
          {t.me.revokeWithNewCode}
        </Button>
      )}
    </Dialog>
  );
}

function AddDevice({ me, devices, onClose }: { me: Me; devices: Device[]; onClose(): void }): JSX.Element {
  const t = text({ me: meText });
  const [before] = useState(devices);
  const added = devices.find((device) => !before.some(({ id }) => id === device.id));
  useEffect(() => {
    const timer = added ? undefined : setInterval(refreshOverview, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [!added]);
  return (
    <Dialog title={t.me.addDevice} onClose={onClose}>
      <p role="status">{added ? t.me.deviceAdded(labelOf(added)) : t.me.addDeviceText}</p>
      {!added && (
        <>
          <OneTimeCode ask={() => pairingCode(SERVER_URL, { key: me.key })}>
            {({ url, code }) => <QrCode text={`${url}/#/me/${code}`} />}
          </OneTimeCode>
          <p class="bad">{t.me.addDeviceWarning}</p>
        </>
      )}
    </Dialog>
  );
}
