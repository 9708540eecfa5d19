// How each thing that happens is seen and heard, worked out from the public move alone.

import type { Card } from "../../rules/cards.ts";
import { RANKS, type Rank } from "../../rules/cards.ts";
import type { PublicMove } from "../../rules/history.ts";
import { text } from "../platform/language.ts";
import { timeScale } from "../platform/settings.ts";
import { CardFace } from "../ui/card.tsx";
import { Icon } from "../ui/icon.tsx";
import type { TableElements } from "./elements.ts";
import {
  animate,
  at,
  EASE_OUT,
  flyCard,
  ghost,
  motionAllowed,
  type Placement,
  placementOf,
  withNextFrame,
} from "./motion.tsx";
import { playSound } from "./sounds.ts";
import "./animations.css";

const LAY_MS = 280;
const BLAST_MS = 1150;
const SMALL_CARD = 26;

const heapOf = (table: TableElements, seat: number, heap: "hand" | "stock"): Placement =>
  placementOf(table.get(`${heap} of ${seat}`), SMALL_CARD);

/** Only the face of a card in the hand ever moves: its button stays under the finger. */
export const faceOf = (table: TableElements, rank: Rank): Element | null =>
  table.get(`rank ${rank}`)?.firstElementChild ?? null;

function slideToPile(table: TableElements, from: Placement, delay = 0): void {
  const home = placementOf(table.get("pile"));
  const start = at(from, home, -14);
  const frames = [{ ...start, opacity: 0 }, { ...start, opacity: 1, offset: 0.01, easing: EASE_OUT }, at(home, home)];
  animate(table.get("pile")?.lastElementChild ?? null, frames, LAY_MS, delay);
}

/** A card goes to the pile from `from`, or else from its player's seat. */
export function showLaying(table: TableElements, seat: number, from?: Placement): void {
  playSound("card");
  withNextFrame(() => slideToPile(table, from ?? heapOf(table, seat, "hand")));
}

export function showDeal(table: TableElements, players: number): void {
  playSound("cards");
  withNextFrame(() => flyDeal(table, players));
}

function flyDeal(table: TableElements, players: number): void {
  const deck = placementOf(table.get("deck"));
  const rivals = Array.from({ length: players }, (_, seat) => heapOf(table, seat, "hand"));
  const cards = RANKS.filter((rank) => table.get(`rank ${rank}`)).map((rank) => ({
    rank,
    home: placementOf(table.get(`rank ${rank}`)),
  }));
  slideToPile(table, deck, 450);
  for (let index = 0; index < players * 2; index++) flyCard(undefined, deck, rivals[index % players], index * 50);
  for (const [index, { rank, home }] of cards.entries()) {
    const frames = [{ ...at(deck, home), opacity: 0, easing: EASE_OUT }, {}];
    animate(faceOf(table, rank), frames, 380, index * 40);
  }
}

interface MoveContext {
  /** The pile before the move. */
  pile: Card[];
  /** The seat whose hand is on the screen. */
  viewer: number | null;
  /** The card has been seen to land already. */
  laid: boolean;
  /** Where the card leaves from, if not from its player's seat. */
  from?: Placement;
}

export function showMove(table: TableElements, move: PublicMove, context: MoveContext): void {
  const { laid, from } = context;
  if (move.blast) playSound("blast", laid || !motionAllowed() ? 0 : LAY_MS * timeScale());
  else if (move.effect === "penalty") playSound("penalty");
  if (move.tookUp) playSound("cards", 400);
  if (!move.blast && !laid) showLaying(table, move.seat, from);
  withNextFrame(() => flyMove(table, move, context));
}

function flyMove(table: TableElements, move: PublicMove, { pile, viewer, laid, from }: MoveContext): void {
  const takeUps = (move.tookUp ?? []).map(({ seat, count }) => {
    const ownHand = seat === viewer && table.get("hand");
    return {
      count,
      stock: heapOf(table, seat, "stock"),
      hand: ownHand ? placementOf(ownHand, 56) : heapOf(table, seat, "hand"),
    };
  });
  if (move.blast)
    flyBlast(table, move, move.blast, pile, laid ? undefined : (from ?? heapOf(table, move.seat, "hand")));
  if (move.drew) flyCard(undefined, placementOf(table.get("deck")), heapOf(table, move.seat, "stock"));
  for (const { count, stock, hand } of takeUps) {
    for (let index = 0; index < Math.min(count, 4); index++) {
      flyCard(undefined, stock, hand, (move.blast ? BLAST_MS : 400) + index * 70);
    }
  }
}

function flyBlast(
  table: TableElements,
  move: PublicMove,
  blast: NonNullable<PublicMove["blast"]>,
  pile: Card[],
  from?: Placement,
): void {
  const home = placementOf(table.get("pile"));
  const target = heapOf(table, blast.target, "stock");
  const deck = placementOf(table.get("deck"));
  const outOfPlay = blast.starter ? null : (table.get("removed")?.querySelector(".card:last-child") ?? null);
  const lastStop = outOfPlay ? placementOf(outOfPlay) : target;
  const fuse = from ? LAY_MS : 1;
  const total = fuse + BLAST_MS;
  const cards = [...pile.slice(-7), move.card];

  for (const [index, card] of cards.entries()) {
    const isLast = index === cards.length - 1;
    const angle = (index / cards.length) * 2 * Math.PI;
    const reach = home.width * (0.9 + (index % 3) * 0.2);
    const thrown = {
      x: home.x + Math.cos(angle) * reach,
      y: home.y + Math.sin(angle) * reach,
      width: home.width * 0.7,
    };
    const spin = (index % 2 ? 1 : -1) * (25 + index * 12);
    const end = isLast ? lastStop : target;
    const frames = [
      { ...at(isLast && from ? from : home, home), opacity: 1, easing: EASE_OUT },
      { ...at(home, home), offset: fuse / total, easing: EASE_OUT },
      { ...at(thrown, home, spin), offset: (fuse + 420 + index * 25) / total, easing: "ease-in" },
      { ...at(end, home, spin * 3), opacity: 1, offset: (fuse + 850 + index * 35) / total },
      { ...at(end, home, spin * 3), opacity: 0 },
    ];
    ghost(<CardFace card={card} />, home, frames, total);
  }

  const burst = (
    <span class="burst">
      <Icon name="spark" />
      <Icon name="spark" />
      <b>{text().tableScreen.boom}</b>
    </span>
  );
  const swell = (size: number): Keyframe[] => [
    { opacity: 0, scale: 0.1 },
    { opacity: 1, scale: 0.3, offset: 0.02, easing: EASE_OUT },
    { opacity: 1, scale: size * 0.9, offset: 0.55 },
    { opacity: 0, scale: size },
  ];
  ghost(<span class="shockwave" />, home, swell(3), 480, fuse);
  ghost(burst, home, swell(1), 620, fuse);
  const shake = (...steps: number[]): Keyframe[] => steps.map((px) => ({ translate: `${px}px ${px / -2}px` }));
  animate(table.get("middle"), shake(0, -9, 8, -6, 4, -2, 0), 380, fuse);
  animate(table.get(`seat ${blast.target}`), shake(0, 6, -6, 4, -3, 0), 340, fuse + 850);
  animate(outOfPlay, [{ opacity: 0 }, { opacity: 0 }], total - 100);
  if (blast.starter) slideToPile(table, deck, fuse + 550);
}

/** A card that cannot be laid shakes its head. */
export function showRefusal(table: TableElements, rank: Rank): void {
  const wobble = [0, -7, 6, -4, 0].map((turn) => ({ rotate: `${turn}deg` }));
  withNextFrame(() => animate(faceOf(table, rank), wobble, 280));
}

/** A card whose move did not go through comes back from the pile. */
export function showReturn(table: TableElements, rank: Rank): void {
  withNextFrame(() => {
    const face = faceOf(table, rank);
    animate(face, [{ ...at(placementOf(table.get("pile")), placementOf(face)), easing: EASE_OUT }, {}], 450);
  });
}

export function showWin(): void {
  if (!motionAllowed()) return;
  const home = { x: innerWidth / 2, y: innerHeight / 3, width: 28 };
  for (let index = 0; index < 14; index++) {
    const reach = Math.min(innerWidth, 700) * (0.25 + (index % 4) * 0.08);
    const peak = { x: home.x + Math.cos(index * 2.4) * reach, y: home.y + Math.sin(index * 2.4) * reach, width: 28 };
    const frames = [
      { ...at(home, home), opacity: 0, easing: EASE_OUT },
      { ...at(peak, home, 180), opacity: 1, offset: 0.45, easing: "ease-in" },
      { ...at({ ...peak, y: peak.y + 140 }, home, 320), opacity: 0 },
    ];
    const spark = (
      <span class="confetti" data-seat={index % 4}>
        <Icon name="spark" />
      </span>
    );
    ghost(spark, home, frames, 1500, 500 + index * 20);
  }
}
