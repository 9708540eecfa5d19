import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { updatePlayer } from "../../client/index.ts";
import { hasCode } from "../../client/requests.ts";
import { club } from "../../text/en/page/club.ts";
import { online } from "../../text/en/page/online.ts";
import { settings } from "../../text/en/page/settings.ts";
import { NeedsPlayer } from "../account/needs-player.tsx";
import { useConnectAhead, useRequest } from "../network/requests.tsx";
import { describeRefusal, SERVER_URL } from "../network/server.ts";
import { text } from "../platform/language.ts";
import type { Me } from "../player/me.ts";
import { myKey } from "../player/me.ts";
import { refreshOverview } from "../player/session.ts";
import { TextField } from "../ui/fields.tsx";
import { Portrait } from "../ui/portrait.tsx";

interface InvitedProps {
  open: boolean;
  /** False while the server has yet to say that there is such a club. */
  found: boolean;
  join(key: string): Promise<void>;
}

/** A link's first visit. Joining takes one tap, which for a newcomer is the tap that makes their player. */
export function Invited(props: InvitedProps): JSX.Element {
  const t = text({ club, online });
  const [newcomer] = useState(myKey() === undefined);
  useConnectAhead();
  return (
    <>
      <NeedsPlayer title={props.found ? t.online.invited : t.club.finding} action={t.club.join}>
        {(player) => <JoinForm {...props} player={player} atOnce={newcomer} />}
      </NeedsPlayer>
      {props.open && <p class="club-note">{t.club.openText}</p>}
    </>
  );
}

function JoinForm({ player, atOnce, join }: InvitedProps & { player: Me; atOnce: boolean }): JSX.Element {
  const t = text({ club, online, settings });
  const { request, busy } = useRequest();
  const [refusal, setRefusal] = useState<unknown>(null);
  /** Null until the player's own name has been refused. */
  const [otherName, setOtherName] = useState<string | null>(null);

  async function enter(): Promise<void> {
    try {
      if (otherName !== null) await updatePlayer(SERVER_URL, { key: player.key, name: otherName });
      await join(player.key);
      void refreshOverview();
    } catch (error) {
      setRefusal(error);
      if (hasCode(error, "offensive-name")) setOtherName(otherName ?? player.name);
    }
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (!busy) request(enter);
  }
  useEffect(() => void (atOnce && request(enter)), []);

  return (
    <form class="panel" onSubmit={submit} onInput={() => setRefusal(null)}>
      <h2 class="band">{t.online.invited}</h2>
      {otherName === null ? (
        <p class="joining-as">
          <Portrait animal={player.portrait} name={player.name} /> {t.club.joiningAs(player.name)}
        </p>
      ) : (
        <TextField label={t.settings.yourName} value={otherName} onInput={setOtherName} />
      )}
      <p class="problem bad" role="alert">
        {refusal ? describeRefusal(refusal) : ""}
      </p>
      <button type="submit" class="button primary" aria-disabled={busy}>
        {otherName === null ? t.club.join : t.club.changeName}
      </button>
    </form>
  );
}
