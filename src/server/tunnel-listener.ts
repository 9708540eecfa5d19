// The server's side of a tunnel: the port that the tunnel leads to, and what follows when it connects or is lost.
import type { AddressInfo } from "node:net";
import type { TunnelInfo } from "../protocol/updates.ts";
import type { Listener, NodeServices } from "./http/index.ts";

export class TunnelListener {
  readonly port: number;
  #hasMoved = false;
  readonly #listener: Listener;
  readonly #node: NodeServices;

  constructor(listener: Listener, node: NodeServices) {
    this.port = (listener.http.address() as AddressInfo).port;
    this.#listener = listener;
    this.#node = node;
    this.#show("connecting");
  }

  connected(url: string): void {
    this.#hasMoved ||= url !== (this.#listener.publicUrl ?? url);
    this.#listener.publicUrl = url;
    this.#show(this.#hasMoved ? "moved" : "connected");
  }

  lost(isForGood: boolean): void {
    this.#show(isForGood ? "expired" : "lost");
  }

  #show(status: TunnelInfo["status"]): void {
    const { store, noticeBoard } = this.#node;
    store.outages.setReachable(status === "connected" || status === "moved");
    noticeBoard.showTunnel({ url: this.#listener.publicUrl ?? null, status });
  }
}
