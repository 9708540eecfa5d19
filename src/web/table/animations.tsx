// How each thing that happens is seen and heard, worked out from the public move alone.
// Copies of cards fly over a table that is already up to date, so an animation never swallows a tap.

import { type Card, RANKS, type Rank } from "../../rules/cards.ts";
import type { PublicMove } from "../../rules/history.ts";
import { holdDrawing, whenDrawingIsFree } from "../platform/held-drawing.ts";
import { timeScale } from "../platform/settings.ts";
import { Picture } from "../ui/picture.tsx";
import { BLAST_MS, flyBlast, STAR_MS, showStillBlast } from "./blast.tsx";
import type { TableElements } from "./elements.ts";
import {
  animate,
  at,
  EASE_OUT,
  flyBack,
  ghost,
  motionAllowed,
  type Placement,
  placementOf,
  withNextFrame,
} from "./motion.tsx";
import { playSound } from "./sounds.ts";

const LAY_MS = 220;
/** The width of a card at a seat, as a share of one on the pile. */
const AT_SEAT = 0.36;
/** How much of its way to the pile a card goes in the first frame. */
const TAKE_OFF = 0.2;

const pileOf = (table: TableElements): Placement => placementOf(table.get("pile"));

const heapOf = (table: TableElements, seat: number, heap: "hand" | "stock"): Placement =>
  placementOf(table.get(`${heap} of ${seat}`), pileOf(table).width * AT_SEAT);

/** Only the face of a card in the hand ever moves: its button stays under the finger. */
export const faceOf = (table: TableElements, rank: Rank): Element | null =>
  table.get(`rank ${rank}`)?.firstElementChild ?? null;

/** Answers a tap with a frame in which only its card has moved, and says where the card flies on from. */
export function takeOff(table: TableElements, rank: Rank): Placement {
  const face = faceOf(table, rank) as HTMLElement | null;
  const home = placementOf(face);
  // A card that was dragged is on its way already.
  if (!face || !motionAllowed() || face.closest("[data-dragged]")) return home;
  const pile = pileOf(table);
  const aloft = { ...home, x: home.x + (pile.x - home.x) * TAKE_OFF, y: home.y + (pile.y - home.y) * TAKE_OFF };
  face.style.transform = at(aloft, home).transform as string;
  holdDrawing();
  whenDrawingIsFree(() => face.style.removeProperty("transform"));
  return aloft;
}

function slideToPile(table: TableElements, from: Placement, delay = 0, home = pileOf(table)): void {
  const start = at(from, home, -14);
  // While it waits to set out, it is not seen.
  const waiting = { ...start, opacity: delay > 0 ? 0 : 1 };
  const frames = [waiting, { ...start, opacity: 1, offset: 0.01, easing: EASE_OUT }, at(home, home)];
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
  slideToPile(table, deck, 380);
  for (let index = 0; index < players * 2; index++) flyBack(deck, rivals[index % players], 30 + index * 40);
  for (const [index, { rank, home }] of cards.entries()) {
    const frames = [{ ...at(deck, home), opacity: 0, easing: EASE_OUT }, {}];
    animate(faceOf(table, rank), frames, 300, index * 30);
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
  if (move.tookUp) playSound("cards", ((move.blast ? BLAST_MS : 0) + 100) * timeScale());
  if (move.blast && !motionAllowed()) showStillBlast(table);
  withNextFrame(() => flyMove(table, move, context));
  // Last, since measuring after a card on the table has been set moving would lay the table out again.
  if (!move.blast && !laid) showLaying(table, move.seat, from);
}

function flyMove(table: TableElements, move: PublicMove, { pile, viewer, laid, from }: MoveContext): void {
  const deck = placementOf(table.get("deck"));
  const takeUps = (move.tookUp ?? []).map(({ seat, count }) => {
    const ownHand = seat === viewer && table.get("hand");
    return {
      count,
      stock: heapOf(table, seat, "stock"),
      hand: ownHand ? placementOf(ownHand, deck.width) : heapOf(table, seat, "hand"),
    };
  });
  if (move.drew) flyBack(deck, heapOf(table, move.seat, "stock"), 80);
  if (move.blast) {
    const fuse = laid ? 0 : LAY_MS;
    const home = pileOf(table);
    const seven = laid ? home : (from ?? heapOf(table, move.seat, "hand"));
    const stock = heapOf(table, move.blast.target, "stock");
    flyBlast(table, move.blast, { cards: [...pile, move.card], seven, stock, fuse });
    if (move.blast.starter) slideToPile(table, deck, fuse + STAR_MS - 100, home);
  }
  for (const { count, stock, hand } of takeUps) {
    for (let index = 0; index < Math.min(count, 4); index++) {
      flyBack(stock, hand, (move.blast ? BLAST_MS : 0) + 100 + index * 40);
    }
  }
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
    animate(face, [{ ...at(pileOf(table), placementOf(face)), easing: EASE_OUT }, {}], 450);
  });
}

/** Where each firework bursts, as shares of the screen. They keep off the middle, where the winning card lies. */
const FIREWORKS = [
  [0.2, 0.36],
  [0.8, 0.28],
  [0.5, 0.16],
  [0.84, 0.58],
  [0.15, 0.62],
  [0.3, 0.14],
];

export function showWin(): void {
  withNextFrame(() => {
    const width = Math.min(innerWidth, innerHeight) * 0.46;
    const frames = [
      { transform: "scale(.05)", opacity: 1, easing: EASE_OUT },
      { transform: "scale(.92)", opacity: 1, offset: 0.65 },
      { transform: `translateY(${width / 14}px)`, opacity: 0 },
    ];
    for (const [index, [x, y]] of FIREWORKS.entries()) {
      const firework = <Picture name={index % 2 ? "firework-red" : "firework-gold"} />;
      ghost(firework, { x: x * innerWidth, y: y * innerHeight, width }, frames, 900, 300 + index * 160);
    }
  });
}
