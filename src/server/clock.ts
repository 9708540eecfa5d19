// The clock behind every deadline that a player can miss. Such a deadline counts only the time that the service was
// running, so a restart, a sleeping laptop and a failing database all give the time back in the same way.

/** A time during which players could not have moved. */
export interface Outage {
  began: number;
  ended: number;
}

/** How long someone has to connect again, after losing their connection or their server. */
export const RECONNECT_TIME = 8000;

/** The system's time was set if it moves this much more or less than the steady clock. */
const MAX_DRIFT = 1000;

export interface ClockOptions {
  /** Whether no move could be stored right now. */
  isDown(): boolean;
  /** The clock is read every second, so a longer gap than this means that the process was frozen. */
  maxGap?: number;
}

/** Its times are milliseconds since 1970, except that they go on as before when the system's time is set back. */
export class ServiceClock {
  /** It changes whenever a deadline may have moved. */
  version = 0;
  /** In order of time, with no overlaps. */
  #outages: Outage[] = [];
  /** The outages that this node has noticed and not yet stored, as dates. */
  #unsaved: Outage[] = [];
  #wasDown = false;
  #setBack = 0;
  #lastDate = Date.now();
  #lastSteady = performance.now();
  readonly #isDown: () => boolean;
  readonly #maxGap: number;

  constructor({ isDown, maxGap = 5000 }: ClockOptions) {
    this.#isDown = isDown;
    this.#maxGap = maxGap;
  }

  now(): number {
    const [date, steady, down] = [Date.now(), performance.now(), this.#isDown()];
    const passed = steady - this.#lastSteady;
    const drift = date - this.#lastDate - passed;
    const began = this.#lastDate + this.#setBack;
    if (drift < -MAX_DRIFT) this.#setBack -= Math.round(drift);
    const now = date + this.#setBack;
    // The steady clock stands still while a computer sleeps, so sleep looks like the time being set forward.
    if (this.#wasDown || drift > MAX_DRIFT || passed > this.#maxGap) {
      this.#outages = merged(this.#outages, { began, ended: now });
      this.#unsaved = merged(this.#unsaved, { began: began - this.#setBack, ended: date });
      if (!down) this.version++;
    } else if (down) this.version++;
    this.#lastDate = date;
    this.#lastSteady = steady;
    this.#wasDown = down;
    return now;
  }

  /** A stored date on this clock. A date in the future comes from before the time was set back, and counts as now. */
  fromDate(date: number): number {
    const now = this.now();
    return Math.min(date + this.#setBack, now);
  }

  toDate(time: number): number {
    return time - this.#setBack;
  }

  /** When a wait that began at `start` is over. It is infinite while the service is down. */
  deadline(start: number, wait: number): number {
    if (this.#wasDown) return Number.POSITIVE_INFINITY;
    let end = start + wait;
    for (const { began, ended } of this.#outages.slice(
      this.#outages.findLastIndex((each) => each.ended <= start) + 1,
    )) {
      if (began > end) break;
      end = Math.max(end + ended - Math.max(began, start), ended + RECONNECT_TIME);
    }
    return end;
  }

  /** The date since which the service has been running for that long. */
  dateAgo(wait: number): number {
    let start = this.now() - wait;
    for (const { began, ended } of this.#outages.toReversed()) if (ended > start) start -= ended - began;
    return this.#wasDown ? 0 : this.toDate(start);
  }

  /** Adds a stored outage: one from before this node started, or one that another node noticed. */
  addOutage({ began, ended }: Outage): void {
    this.#outages = merged(this.#outages, { began: this.fromDate(began), ended: this.fromDate(ended) });
    this.version++;
  }

  /** Hands over the outages that this node has noticed, and forgets them once `save` has succeeded. */
  async saveOutages(save: (outages: Outage[]) => Promise<void>): Promise<void> {
    const outages = this.#unsaved;
    if (outages.length === 0) return;
    await save(outages);
    if (this.#unsaved === outages) this.#unsaved = [];
  }
}

function merged(outages: Outage[], added: Outage): Outage[] {
  const before = outages.filter(({ ended }) => ended < added.began);
  const after = outages.filter(({ began }) => began > added.ended);
  const overlapping = [added, ...outages.slice(before.length, outages.length - after.length)];
  const began = Math.min(...overlapping.map((outage) => outage.began));
  return [...before, { began, ended: Math.max(...overlapping.map((outage) => outage.ended)) }, ...after];
}

/** Calls back after a time, unless the returned function is called first. It does not keep the process alive. */
export function after(ms: number, callback: () => void): () => void {
  const timer = setTimeout(callback, Math.max(ms, 0)).unref();
  return () => clearTimeout(timer);
}
