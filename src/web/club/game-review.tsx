import type { JSX } from "preact";
import { matchFromRecord, withPortraits } from "../../table/match.ts";
import { PORTRAITS } from "../../table/profile.ts";
import { review } from "../../text/en/page/review.ts";
import { noteDealSeen } from "../archive/archive.ts";
import { text } from "../platform/language.ts";
import { Review, type ReviewProps } from "../review/review.tsx";
import { Page } from "../ui/page.tsx";
import { Problem, useAnswer } from "./action.tsx";
import type { VisitProps } from "./visit.ts";

export function GameReview({
  visit: { club, state, href, person },
  args,
}: VisitProps & { args: string[] }): JSX.Element {
  const number = Number(args[0]);
  async function load(): Promise<ReviewProps> {
    const [record, [game]] = await Promise.all([club.record(number), club.games({ before: number + 1, most: 1 })]);
    noteDealSeen(record.deck).catch(console.warn);
    const seat = game.seats.findIndex(({ id }) => id === state.me);
    const portraits = game.seats.map(({ id }) => PORTRAITS.find((each) => each === person(id).portrait));
    return { record, match: withPortraits(matchFromRecord(record), portraits), me: seat === -1 ? null : seat };
  }
  const [opened, problem] = useAnswer(load, number);
  return (
    <Page title={text({ review }).review.title} back={href("games")} wide>
      {opened ? <Review {...opened} /> : <Problem text={problem} />}
    </Page>
  );
}
