// What an online seat shows beside its cards: who is away, the turn clock, and reactions.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { isLevel } from "../../bots/levels.ts";
import { type OnlineSeat, type OnlineState, REACTIONS, type Reaction } from "../../client/index.ts";
import { online } from "../../text/en/page/online.ts";
import { text } from "../platform/language.ts";
import { persistedSignal } from "../platform/storage.ts";
import { muted, setMuted } from "../player/muted.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Switch } from "../ui/fields.tsx";
import { useSecondsUntil } from "../ui/use-seconds-until.ts";
import { seatNames } from "./seats.tsx";
import "./presence.css";

const REACTION_MS = 3500;
const HURRY_SECONDS = 10;

const showReactions = persistedSignal("reactions", v.boolean(), true);

/** Someone who sits with no key has no id, and is muted by their name. */
const muteId = ({ id, name }: OnlineSeat): string => id ?? `name:${name}`;

export function Presence({ state, seat }: { state: OnlineState; seat: number }): JSX.Element {
  const t = text({ online });
  const sitter = state.seats[seat];
  const { name, bot, away, standIn, left, newcomer } = sitter ?? {};
  const absence = left
    ? t.online.left
    : standIn
      ? t.online[isLevel(bot) ? "botFailed" : "standIn"]
      : away
        ? t.online.away
        : null;
  const status = newcomer ? t.online.newcomer(newcomer) : absence;
  const seconds = useSecondsUntil(state.game?.view.turn === seat ? state.deadline : null);
  const heard = showReactions.value && sitter && !muted.value.includes(muteId(sitter));
  const latest = heard ? state.reactions.findLast((each) => each.seat === seat) : undefined;
  const reaction = useSecondsUntil(latest ? latest.at + REACTION_MS : null) ? latest : undefined;

  useEffect(() => void (status && announce(`${name}: ${status}`)), [status]);
  useEffect(() => void (reaction && announce(`${name}: ${t.online.reactions[reaction.reaction]}`)), [reaction?.id]);
  useEffect(
    () => void (seconds === HURRY_SECONDS && seat === state.seat && announce(t.online.seconds(seconds))),
    [seconds],
  );
  return (
    <>
      {(status || seconds !== null) && (
        <span class="presence" data-absent={status !== null} data-hurry={seconds !== null && seconds <= HURRY_SECONDS}>
          {[status, seconds !== null && t.online.timeLeft(seconds)].filter(Boolean).join(" · ")}
        </span>
      )}
      {reaction && (
        <span key={reaction.id} class="reaction">
          {t.online.reactions[reaction.reaction]}
        </span>
      )}
    </>
  );
}

export function ReactionsDialog({
  state,
  onReact,
  onClose,
}: {
  state: OnlineState;
  onReact?(reaction: Reaction): void;
  onClose(): void;
}): JSX.Element {
  const t = text({ online });
  const send = (reaction: Reaction): void => {
    onReact?.(reaction);
    onClose();
  };
  return (
    <Dialog title={t.online.react} onClose={onClose}>
      {onReact && (
        <div class="reactions">
          {REACTIONS.map((reaction) => (
            <Button key={reaction} onClick={() => send(reaction)}>
              {t.online.reactions[reaction]}
            </Button>
          ))}
        </div>
      )}
      <Switch {...t.online.showReactions} checked={showReactions.value} onChange={showReactions.set} />
      {state.seats.map((sitter, seat) => {
        if (!sitter || isLevel(sitter.bot) || seat === state.seat) return null;
        const player = { id: muteId(sitter), name: seatNames(state.seats)[seat] as string };
        return (
          <Switch
            key={seat}
            label={t.online.mute(player.name)}
            note=""
            checked={muted.value.includes(player.id)}
            onChange={(checked) => setMuted(player, checked)}
          />
        );
      })}
    </Dialog>
  );
}
