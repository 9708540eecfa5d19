// The connections that one node has to one club, and keeping them up to date.
import type { SharedView } from "../../club/view.ts";
import { diff, type Patch } from "../../protocol/patch.ts";
import type { Update } from "../../protocol/updates.ts";
import type { PresenceReport } from "../presence.ts";

export interface ClubViewer {
  readonly playerId: string;
  /** It is the big screen, which does not count as being here. */
  readonly screen: boolean;
  /** While they wait for quick play: the length of the log when they began. */
  waitingSince: number | null;
  send(update: Update): void;
}

/** The last update that one viewer was sent, and the view that it left them with. Null if they need the whole view. */
interface Sent {
  version: number;
  view: SharedView | null;
}

export class ClubAudience {
  readonly #sent = new Map<ClubViewer, Sent>();
  #view: SharedView | null = null;
  /** From each earlier view to the current one. Nearly all viewers have the same earlier view, and share its patch. */
  #patches = new Map<SharedView, Patch | null>();

  get viewers(): ClubViewer[] {
    return [...this.#sent.keys()];
  }

  get size(): number {
    return this.#sent.size;
  }

  get report(): PresenceReport {
    const people = this.viewers.filter(({ screen }) => !screen);
    return {
      people: [...new Set(people.map(({ playerId }) => playerId))],
      queue: people.flatMap(({ playerId, waitingSince }) => (waitingSince === null ? [] : [[playerId, waitingSince]])),
    };
  }

  add(viewer: ClubViewer): void {
    this.#sent.set(viewer, { version: 0, view: null });
  }

  remove(viewer: ClubViewer): boolean {
    return this.#sent.delete(viewer);
  }

  dismiss(viewer: ClubViewer): void {
    this.remove(viewer);
    viewer.send({ version: 0, end: "not-member" });
  }

  /** Makes everyone's next update a whole one, which tells a device that the club may have gone back. */
  resendAll(): void {
    for (const sent of this.#sent.values()) sent.view = null;
  }

  /** Sets what viewers are brought up to. It sends nothing. */
  setView(view: SharedView): void {
    const patch = diff(this.#view, view);
    if (!patch) return;
    this.#patches = new Map(this.#view && [[this.#view, patch]]);
    this.#view = view;
  }

  /** Sends a viewer what has changed. If they name a version that is not the last sent, they get the whole view. */
  flush(viewer: ClubViewer, version?: number): void {
    const sent = this.#sent.get(viewer);
    if (!sent) return void this.dismiss(viewer);
    const view = this.#view as SharedView;
    const before = (version ?? sent.version) === sent.version ? sent.view : null;
    const patch = before && this.#patchFrom(before);
    sent.view = view;
    if (patch) viewer.send({ version: ++sent.version, club: { patch } });
    else if (!before) viewer.send({ version: ++sent.version, whole: true, club: { view, now: Date.now() } });
  }

  #patchFrom(before: SharedView): Patch | null {
    if (!this.#patches.has(before)) this.#patches.set(before, diff(before, this.#view));
    return this.#patches.get(before) ?? null;
  }
}
