// Runs the peer's game on its bare reducer, which is its fastest way: no client, store, log or transport.
import type { State } from "boardgame.io";
import { CreateGameReducer, InitializeGame } from "boardgame.io/dist/cjs/internal.js";
import { Detonator, type PeerMove, type PeerSetup, type PeerTable } from "./game.ts";

export type PeerState = State<PeerTable>;

const reducer = CreateGameReducer({ game: Detonator });

export const peerStart = (numPlayers: number, setupData?: PeerSetup): PeerState =>
  InitializeGame({ game: Detonator, numPlayers, setupData });

export const peerPlay = (state: PeerState, { move, args }: PeerMove): PeerState =>
  reducer(state, { type: "MAKE_MOVE", payload: { type: move, args, playerID: state.ctx.currentPlayer } });
