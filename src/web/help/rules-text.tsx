import type { JSX } from "preact";
import type { Card } from "../../rules/cards.ts";
import { HOUSE_RULES } from "../../rules/house-rules.ts";
import { howToPlay, howToPlay as howToPlayText } from "../../text/en/page/how-to-play.ts";
import { setup as setupText } from "../../text/en/page/setup.ts";
import { houseRules as houseRulesText } from "../../text/en/shared/setup.ts";
import { text } from "../platform/language.ts";
import { CardFace, CardRow } from "../ui/card.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fold } from "../ui/fold.tsx";
import { FuseMeter } from "../ui/fuse.tsx";
import { Icon } from "../ui/icon.tsx";
import "./rules-text.css";

function Laying({ cards, onto }: { cards: Card[]; onto: Card[] }): JSX.Element {
  return (
    <>
      <CardRow cards={cards} />
      <Icon name="arrow" />
      <CardRow cards={onto} />
    </>
  );
}

export function RulesText(): JSX.Element {
  const { howToPlay, houseRules, setup } = text({
    houseRules: houseRulesText,
    howToPlay: howToPlayText,
    setup: setupText,
  });
  const pictures: Record<keyof typeof howToPlay.steps, JSX.Element> = {
    aim: <CardRow cards={["2C", "3D", "4S", "5H", "6C", "7D", "8S", "9H", "10C", "JD", "QS", "KH", "AS"]} />,
    beat: <Laying cards={["QH"]} onto={["4C", "9S"]} />,
    penalty: (
      <>
        <Laying cards={["3D"]} onto={["9S", "AC"]} /> <b>+</b> <CardFace />
      </>
    ),
    detonate: (
      <>
        <CardRow cards={["7H"]} />
        <Icon name="arrow" />
        <FuseMeter fuse={{ state: "live", left: 0 }}>
          <CardRow cards={["4C", "9S", "AC", "3D", "KS"]} />
        </FuseMeter>
      </>
    ),
    stock: (
      <>
        <CardFace /> <Icon name="arrow" /> <CardRow cards={["5C", "JH", "AS"]} />
      </>
    ),
  };
  return (
    <div class="prose">
      {(Object.keys(pictures) as (keyof typeof pictures)[]).map((step, index) => (
        <section key={step} class="panel">
          <h2>
            <span class="step-number">{index + 1}</span> {howToPlay.steps[step].title}
          </h2>
          <p>{howToPlay.steps[step].text}</p>
          <figure>{pictures[step]}</figure>
        </section>
      ))}
      <Fold title={setup.houseRules} note={HOUSE_RULES.map((rule) => houseRules[rule].name).join(", ")}>
        {HOUSE_RULES.map((rule) => (
          <p key={rule}>
            <b>{houseRules[rule].name}.</b> {houseRules[rule].note}
          </p>
        ))}
      </Fold>
      <p class="credit">{howToPlay.credit}</p>
    </div>
  );
}

export function RulesDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={text({ howToPlay }).howToPlay.title} onClose={onClose}>
      <RulesText />
    </Dialog>
  );
}
