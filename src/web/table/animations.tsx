// How each thing that happens is seen and heard, worked out from the public move alone.
import type { Card } from "../../rules/cards.ts";
import type { PublicMove } from "../../rules/history.ts";
import { words } from "../platform/language.ts";
import { timeScale } from "../platform/settings.ts";
import { CardFace } from "../ui/card.tsx";
import { Icon } from "../ui/icon.tsx";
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

const LAY_MS = 280;
const BLAST_MS = 1150;
const SMALL_CARD = 26;

const find = (selector: string): Element | null => document.querySelector(`.table ${selector}`);
const heapOf = (seat: number, heap: "hand" | "stock"): Placement =>
  placementOf(find(`.seat[data-seat="${seat}"] [data-heap=${heap}]`), SMALL_CARD);
const topCard = (): Element | null => find(".pile .card:last-child");

function slideToPile(from: Placement, delay = 0): void {
  const home = placementOf(find(".pile .slot"));
  const start = at(from, home, -14);
  const frames = [{ ...start, opacity: 0 }, { ...start, opacity: 1, offset: 0.01, easing: EASE_OUT }, at(home, home)];
  animate(topCard(), frames, LAY_MS, delay);
}

/** A card goes to the pile from `from`, or else from its player's seat. */
export function showLaying(seat: number, from?: Placement): void {
  playSound("card");
  withNextFrame(() => slideToPile(from ?? heapOf(seat, "hand")));
}

export function showDeal(players: number): void {
  playSound("cards");
  withNextFrame(() => flyDeal(players));
}

function flyDeal(players: number): void {
  const deck = placementOf(find(".deck .slot"));
  const rivals = Array.from({ length: players }, (_, seat) => heapOf(seat, "hand"));
  const cards = [...document.querySelectorAll(".rank")].map((card) => ({ card, home: placementOf(card) }));
  slideToPile(deck, 450);
  for (let index = 0; index < players * 2; index++) flyCard(undefined, deck, rivals[index % players], index * 50);
  for (const [index, { card, home }] of cards.entries()) {
    // Only the faces travel: the buttons stay under the finger.
    const frames = [{ ...at(deck, home), opacity: 0, easing: EASE_OUT }, {}];
    animate(card.firstElementChild, frames, 380, index * 40);
  }
}

/** `pile` is the pile before the move. `laid` says that the card has been seen to land already. */
export function showMove(move: PublicMove, pile: Card[], laid: boolean, from?: Placement): void {
  if (move.blast) playSound("blast", laid || !motionAllowed() ? 0 : LAY_MS * timeScale());
  else if (move.effect === "penalty") playSound("penalty");
  if (move.tookUp) playSound("cards", 400);
  if (!move.blast && !laid) showLaying(move.seat, from);
  withNextFrame(() => flyMove(move, pile, laid, from));
}

function flyMove(move: PublicMove, pile: Card[], laid: boolean, from?: Placement): void {
  const takeUps = (move.tookUp ?? []).map(({ seat, count }) => {
    const ownHand = find(`.mine [data-seat="${seat}"]`) && find(".hand");
    return { count, stock: heapOf(seat, "stock"), hand: ownHand ? placementOf(ownHand, 56) : heapOf(seat, "hand") };
  });
  if (move.blast) flyBlast(move, move.blast, pile, laid ? undefined : (from ?? heapOf(move.seat, "hand")));
  if (move.drew) flyCard(undefined, placementOf(find(".deck .slot")), heapOf(move.seat, "stock"));
  for (const { count, stock, hand } of takeUps) {
    for (let index = 0; index < Math.min(count, 4); index++) {
      flyCard(undefined, stock, hand, (move.blast ? BLAST_MS : 400) + index * 70);
    }
  }
}

function flyBlast(move: PublicMove, blast: NonNullable<PublicMove["blast"]>, pile: Card[], from?: Placement): void {
  const home = placementOf(find(".pile .slot"));
  const target = heapOf(blast.target, "stock");
  const deck = placementOf(find(".deck .slot"));
  const outOfPlay = blast.starter ? null : find(".removed .card:last-child");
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
      <b>{words().boom}</b>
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
  animate(find(".middle"), shake(0, -9, 8, -6, 4, -2, 0), 380, fuse);
  animate(find(`.seat[data-seat="${blast.target}"]`), shake(0, 6, -6, 4, -3, 0), 340, fuse + 850);
  animate(outOfPlay, [{ opacity: 0 }, { opacity: 0 }], total - 100);
  if (blast.starter) slideToPile(deck, fuse + 550);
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
