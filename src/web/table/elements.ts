import { type Context, createContext, type RefCallback } from "preact";
import type { Rank } from "../../rules/cards.ts";

export type ElementName =
  | "middle"
  | "deck"
  | "pile"
  | "removed"
  | "hand"
  | `rank ${Rank}`
  | `seat ${number}`
  | `${"hand" | "stock"} of ${number}`;

/** The elements of one table that animations move or aim at. Each component hands its own in, through `ref`. */
export class TableElements {
  readonly #elements = new Map<ElementName, Element>();

  ref(name: ElementName): RefCallback<Element> {
    return (element) => {
      if (element) this.#elements.set(name, element);
      return () => {
        // A seat that moves to another list may have been handed in again already.
        if (this.#elements.get(name) === element) this.#elements.delete(name);
      };
    };
  }

  get(name: ElementName): Element | null {
    return this.#elements.get(name) ?? null;
  }
}

/** Null where nothing is animated, as on a review's board. */
export const TableElementsContext: Context<TableElements | null> = createContext<TableElements | null>(null);
