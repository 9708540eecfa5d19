import type { JSX } from "preact";
import { text } from "../platform/language.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Page } from "../ui/page.tsx";
import { RulesText } from "./rules-text.tsx";
import "./how-to-play.css";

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
