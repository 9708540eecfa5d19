import type { JSX } from "preact";
import { text } from "../platform/language.ts";
import { Dialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import "./how-to-play.css";

const RulesText = lazy(() => import("./rules-text.tsx").then((module) => module.RulesText));

export function HowToPlay(): JSX.Element {
  return (
    <Page title={text().howToPlay.title}>
      <a class="button primary large guided-game" href="#/learn">
        {text().home.guidedGame} <small>{text().home.guidedGameNote}</small>
      </a>
      <RulesText />
    </Page>
  );
}

export function RulesDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={text().howToPlay.title} onClose={onClose}>
      <RulesText />
    </Dialog>
  );
}
