// What stands in for the strong bots and the coach where they cannot run.
import type { JSX } from "preact";
import { formatRecord } from "../../rules/record/record.ts";
import { type Match, matchRecord } from "../../table/match.ts";
import { today } from "../../table/today.ts";
import { common } from "../../text/en/page/common.ts";
import { localGame } from "../../text/en/page/local-game.ts";
import { noWebAssembly } from "../../text/en/page/no-webassembly.ts";
import { download } from "../platform/download.ts";
import { text } from "../platform/language.ts";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";

export type Need = keyof typeof noWebAssembly.needs;

export function Explanation({ need }: { need: Need }): JSX.Element {
  const t = text({ noWebAssembly }).noWebAssembly;
  return (
    <>
      <p>
        <b>{t.needs[need]}</b> {t.whatWorks}
      </p>
      <small>{t.remedy}</small>
    </>
  );
}

export function NoWebAssembly({ need }: { need: Need }): JSX.Element {
  return (
    <div class="panel warning stack">
      <Explanation need={need} />
    </div>
  );
}

/** In place of the table. The save is left as it is. */
export function WaitingGame({ match }: { match: Match }): JSX.Element {
  const t = text({ common, localGame, noWebAssembly });
  const saveRecord = (): void => download(`detonator-${today()}.json`, formatRecord(matchRecord(match)));
  return (
    <Page title={t.noWebAssembly.gameKept}>
      <NoWebAssembly need="savedGame" />
      <div class="buttons">
        <a class="button primary" href="#/">
          {t.common.home}
        </a>
        <Button onClick={saveRecord}>{t.localGame.saveRecord}</Button>
      </div>
    </Page>
  );
}
