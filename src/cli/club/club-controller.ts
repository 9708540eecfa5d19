// The club between games.
import { type OnlineClubState, pairingCode } from "../../client/index.ts";
import { namesInClub } from "../../club/names.ts";
import { uncontestedRequests } from "../../club/view.ts";
import { MAX_ROUNDS } from "../../protocol/club-requests.ts";
import { MAX_CLUB_NAME_LENGTH } from "../../protocol/names.ts";
import { isVersionMismatch } from "../../protocol/version.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Rules } from "../../rules/house-rules.ts";
import { tidyLine } from "../../table/names.ts";
import type { CardStyle } from "../../text/types.ts";
import type { Controller, Feedback, Question, TypedCommand } from "../game/controller.ts";
import { isKeyword } from "../game/keywords.ts";
import { confirmation } from "../game/questions.ts";
import { isNo, isYes, tidy } from "../game/typing.ts";
import { t } from "../language/languages.ts";
import type { TableContent } from "../screen/screen.ts";
import { announcementOf } from "../screen/words.ts";
import { printable } from "../terminal/printable.ts";
import { board, runningNight } from "./board.ts";
import type { Entered } from "./enter.ts";

const USUAL_ROUNDS = 3;
/** More would not fit on the screen. */
const MERGES_ASKED_TOGETHER = 6;

export const titleOf = ({ name }: OnlineClubState): string => tidyLine(name, MAX_CLUB_NAME_LENGTH);

const unknown = (line: string): Feedback => (tidy(line) ? t.club.notUnderstood(printable(line)) : undefined);

/** A question that stays until it is answered, while commands go on working. */
const yesOrNo = (text: string, act: (yes: boolean) => Promise<Feedback>): Question => ({
  text,
  answer: (line) => (isYes(line) || isNo(line) ? act(isYes(line)) : unknown(line)),
});

interface Stay {
  /** Of a night that is started here. */
  rules: Rules | undefined;
  fullScreen: boolean;
  /** Whether a seat is waiting. */
  called(): boolean;
  /** Why a table could not be reached just now. */
  trouble(): string | null;
  /** The last table at which the member played a game to its end. */
  played: Pick<Required<Controller>, "review"> | null;
}

export class ClubController implements Controller {
  readonly commands: TypedCommand[] = [
    { name: "out", run: () => this.#takePart(false) },
    { name: "in", run: () => this.#takePart(true) },
    { name: "watch", run: () => this.#watch() },
    { name: "link", run: () => this.#link() },
    { name: "device", run: () => this.#device() },
    { name: "start", run: () => this.#start() },
    { name: "last", run: () => this.#makeLast() },
    { name: "void", run: () => this.#voidRound() },
  ];
  /** The code of a table that the member has asked to watch. */
  wantsToWatch: string | null = null;
  readonly #entered: Entered;
  readonly #stay: Stay;

  constructor(entered: Entered, stay: Stay) {
    this.#entered = entered;
    this.#stay = stay;
  }

  get done(): boolean {
    return this.wantsToWatch !== null || this.#stay.called();
  }

  onChange(listener: () => void): () => void {
    return this.#entered.club.onChange(listener);
  }

  content(): TableContent {
    const { state } = this.#entered.club;
    const { closedBecause, connection, night } = state;
    if (closedBecause)
      throw new DetonatorError(
        closedBecause,
        closedBecause === "signed-out" || isVersionMismatch(closedBecause)
          ? t.join.endings[closedBecause]
          : t.club.notMember,
      );
    return {
      title: titleOf(state),
      game: null,
      intro: [this.#link(), ...board(state, this.#stay.fullScreen)],
      people: [],
      rules: runningNight(state)?.rules ?? this.#stay.rules ?? {},
      shared: false,
      status: connection === "reconnecting" ? t.club.reconnecting : this.#stay.trouble(),
      announcement: announcementOf(state.notice),
      deadline: night?.nextRoundAt ?? null,
    };
  }

  question(): Question {
    const { state } = this.#entered.club;
    const night = runningNight(state);
    if (!night || !state.members.some(({ id, leftGame }) => id === state.me && leftGame)) {
      return this.#mergeQuestion() ?? { text: this.#prompt(), answer: unknown };
    }
    if (night.round >= night.rounds) return { text: `${t.club.youLeft} ${t.club.waitingForEnd}`, answer: unknown };
    return yesOrNo(`${t.club.youLeft} ${t.club.outForNight}`, (isOut) => this.#takePart(!isOut));
  }

  async review(style: CardStyle): Promise<Feedback> {
    return this.#stay.played?.review(style) ?? t.game.nothingToReview;
  }

  /** Asks a newcomer whether they are an absent member, and an organiser whether to believe those who say so. */
  #mergeQuestion(): Question | null {
    const { club } = this.#entered;
    const { mergeRequests, members, me } = club.state;
    if (mergeRequests.length === 0) return null;
    const nameOf = namesInClub(club.state, t.players.former);
    const suggested = mergeRequests.find(({ presentId, status }) => presentId === me && status === "suggested");
    if (suggested) {
      const { formerId } = suggested;
      return yesOrNo(t.club.areYou(nameOf(formerId)), async (yes) => {
        await (yes ? club.requestMerge(formerId) : club.declineMerge(formerId, me));
        return yes ? t.club.mergeRequested : undefined;
      });
    }
    const first = mergeRequests.find(({ status }) => status === "requested");
    if (!first || !members.some(({ id, organiser }) => id === me && organiser)) return null;
    const uncontested = uncontestedRequests(club.state).slice(0, MERGES_ASKED_TOGETHER);
    const asked = uncontested.length > 0 ? uncontested : [first];
    const claims = asked.map(({ formerId, presentId }) => t.club.says(nameOf(presentId), nameOf(formerId)));
    const warning = uncontested.length > 0 ? [] : [t.club.doubtful];
    return yesOrNo([...claims, ...warning, t.club.confirmMerges].join(" "), async (yes) => {
      if (yes) await club.confirmMerges(asked);
      else for (const { formerId, presentId } of asked) await club.declineMerge(formerId, presentId);
      return yes ? t.club.mergesConfirmed : undefined;
    });
  }

  #prompt(): string {
    const { state } = this.#entered.club;
    const me = state.members.find(({ id }) => id === state.me);
    const night = runningNight(state);
    if (!night && me?.organiser) return t.club.youOrganise;
    if (me?.sittingOut) return t.club.youSitOut;
    if (!night) return state.open ? t.club.noNights : t.club.waitingForNight;
    if (night.voidedRounds.includes(night.round)) return me?.organiser ? t.club.youVoided : t.club.waitingAfterVoid;
    if (night.nextRoundAt !== null) return t.club.nextRoundSoon;
    return night.round < night.rounds ? t.club.waitingForRound : t.club.waitingForEnd;
  }

  async #takePart(playing: boolean): Promise<Feedback> {
    await this.#entered.club.takePart("night", playing);
    return playing ? t.club.backIn : t.club.satOut;
  }

  #watch(): Feedback {
    const { tables = [], standings = [] } = runningNight(this.#entered.club.state) ?? {};
    const playing = tables.filter(({ finished }) => !finished);
    const [best] = standings.flatMap(({ id }) => playing.filter(({ players }) => players.includes(id)));
    this.wantsToWatch = best?.code ?? null;
    return best ? undefined : t.club.nothingToWatch;
  }

  #link(): string {
    const { link, loopbackOnly } = this.#entered.club.state.invitation;
    return printable(t.join.invitation(link, loopbackOnly));
  }

  async #device(): Promise<Feedback> {
    const { url, key } = this.#entered;
    const { code, url: address } = await pairingCode(url, { key });
    return printable(t.club.pairing(code, `${address}/#/me/${code}`));
  }

  async #start(): Promise<Feedback> {
    const { club } = this.#entered;
    const { members, me } = club.state;
    if (!members.some(({ id, organiser }) => id === me && organiser)) return t.club.organisersOnly;
    if (club.state.night?.nextRoundAt) return void (await club.startRound());
    const asked: Question = {
      text: t.club.howManyRounds(MAX_ROUNDS, USUAL_ROUNDS),
      answer: async (line) => {
        if (isKeyword(line, "cancel")) return;
        const rounds = Number(tidy(line) || USUAL_ROUNDS);
        if (!Number.isInteger(rounds) || rounds < 1 || rounds > MAX_ROUNDS)
          return { ...asked, text: `${t.club.notRounds} ${asked.text}` };
        await club.startNight({ rounds, rules: this.#stay.rules });
      },
    };
    return asked;
  }

  #voidRound(): Feedback {
    const { club } = this.#entered;
    const { night } = club.state;
    if (!night) return t.club.noNight;
    return confirmation(t.club.voidRound(night.round), async () => void (await club.voidRound(night.round)));
  }

  #makeLast(): Feedback {
    const { club } = this.#entered;
    if (!runningNight(club.state)) return t.club.noNight;
    return confirmation(t.club.makeLast, async () => void (await club.cutShort("night")));
  }
}
