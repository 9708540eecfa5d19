import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { player } from "../../text/en/page/player.ts";
import { text } from "../platform/language.ts";
import { Button } from "../ui/button.tsx";
import { useSecondsUntil } from "../ui/use-seconds-until.ts";
import { useRequest } from "./requests.tsx";
import "./one-time-code.css";

interface OneTimeCodeProps<Issued> {
  ask(): Promise<Issued>;
  /** What goes above the code. */
  children?(issued: Issued): ComponentChildren;
}

const inHalves = (code: string): string => `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;

const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Asks for a code to type on another device, shows it for as long as it lasts, and then offers another. */
export function OneTimeCode<Issued extends { code: string; expiresAt: number }>({
  ask,
  children,
}: OneTimeCodeProps<Issued>): JSX.Element {
  const t = text({ player });
  const { request, busy, problem } = useRequest();
  const [issued, setIssued] = useState<Issued | null>(null);
  const seconds = useSecondsUntil(issued?.expiresAt ?? null);
  const renew = (): void => void (busy || request(() => ask().then(setIssued)));
  useEffect(renew, []);
  if (issued && seconds) {
    return (
      <>
        {children?.(issued)}
        <p class="one-time-code">
          <b class="display" translate={false}>
            {inHalves(issued.code)}
          </b>{" "}
          <small role="timer">{t.player.codeLasts(minutesAndSeconds(seconds))}</small>
        </p>
      </>
    );
  }
  return (
    <>
      <p class="problem bad" role="alert">
        {problem || (issued && t.player.codeExpired)}
      </p>
      {(problem || issued) && <Button onClick={renew}>{t.player.newCode}</Button>}
    </>
  );
}
