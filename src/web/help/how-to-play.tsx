import type { JSX } from "preact";
import type { Card } from "../../rules/cards.ts";
import { FUSE_LENGTH } from "../../rules/core.ts";
import { HOUSE_RULES } from "../../rules/deal.ts";
import { words } from "../platform/language.ts";
import { CardFace, CardRow } from "../ui/card.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fuse } from "../ui/fuse.tsx";
import { Icon } from "../ui/icon.tsx";
import { moreWords } from "../ui/more.ts";
import { Page } from "../ui/page.tsx";
import "./how-to-play.css";

export function HowToPlay(): JSX.Element {
  return (
    <Page title={words().howToPlay}>
      <a class="button primary" href="#/learn">
        {words().learn}
      </a>
      <RulesText />
    </Page>
  );
}

export function RulesDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={words().howToPlay} onClose={onClose}>
      <RulesText />
    </Dialog>
  );
}

function Laying({ cards, onto }: { cards: Card[]; onto: Card[] }): JSX.Element {
  return (
    <>
      <CardRow cards={cards} />
      <Icon name="arrow" />
      <CardRow cards={onto} />
    </>
  );
}

function RulesText(): JSX.Element {
  const { rules, ruleNotes, houseRules } = moreWords();
  const pictures: Record<keyof typeof rules.steps, JSX.Element | null> = {
    aim: <CardRow cards={["2C", "3D", "4S", "5H", "6C", "7D", "8S", "9H", "10C", "JD", "QS", "KH", "AS"]} />,
    beat: <Laying cards={["QH"]} onto={["4C", "9S"]} />,
    penalty: (
      <>
        <Laying cards={["3D"]} onto={["9S", "AC"]} /> <b>+</b> <CardFace />
      </>
    ),
    detonate: (
      <>
        <Laying cards={["7H"]} onto={["4C", "9S", "AC", "3D", "KS"]} />
        <Fuse burnt={FUSE_LENGTH} label={words().fuse(0)} />
      </>
    ),
    stock: null,
  };
  return (
    <div class="prose">
      {(Object.keys(pictures) as (keyof typeof pictures)[]).map((step) => (
        <section key={step} class="panel">
          <h2>{rules.steps[step].title}</h2>
          <p>{rules.steps[step].text}</p>
          {pictures[step] && <figure>{pictures[step]}</figure>}
        </section>
      ))}
      <h2>{rules.rulingsTitle}</h2>
      <p>{rules.rulingsIntro}</p>
      <dl class="rulings">
        {rules.rulings.map((ruling, index) => (
          <div key={ruling}>
            <dt>R{index + 1}</dt>
            <dd>{ruling}</dd>
          </div>
        ))}
      </dl>
      {rules.reasons.map(({ title, text }) => (
        <p key={title}>
          <b>{title}</b> {text}
        </p>
      ))}
      <h2>{houseRules}</h2>
      {HOUSE_RULES.map((rule) => (
        <p key={rule}>
          <b>{words().ruleNames[rule]}.</b> {ruleNotes[rule]}
        </p>
      ))}
      <p class="credit">{rules.credit}</p>
    </div>
  );
}
