import { expect, test } from "vitest";
import { randomGame } from "../../test/games.ts";
import { recordOf, viewFor } from "../index.ts";
import { checkDeal, commitmentTo, seedOf } from "./fair-deal.ts";

const honest = { secret: "secret", shares: ["mine", "theirs", ""] };
const commitment = commitmentTo("secret");
const note = { round: 1, commitment, share: "mine", accepted: true };
const players = [{ bot: null }, { bot: null }, { bot: "easy" }];
const gameFrom = (source, dealer) => randomGame({ players: 3, seed: seedOf(source), dealer });

function faultIn(source, played = gameFrom(source), recorded = played) {
  const seen = { view: viewFor(played, 0), players, dealer: "lot", commitment: commitmentTo(source.secret), note };
  return checkDeal(source, recordOf(recorded, ["North", "East", "Bot"]), seen).fault;
}

test("each way of tampering with a deal is caught", () => {
  const stacked = gameFrom({ ...honest, secret: "stacked" });
  expect(faultIn(honest)).toBeNull();
  expect(faultIn({ ...honest, secret: "another" })).toBe("secret");
  expect(faultIn({ ...honest, shares: ["", "theirs", ""] })).toBe("shares");
  expect(faultIn({ ...honest, shares: ["mine", "theirs", "the server's"] })).toBe("shares");
  expect(faultIn({ ...honest, shares: [...honest.shares, "the server's"] })).toBe("shares");
  expect(faultIn(honest, stacked)).toBe("cards");
  expect(faultIn(honest, stacked, gameFrom(honest))).toBe("cards");
  expect(faultIn(honest, gameFrom(honest, (gameFrom(honest).deal.dealer + 1) % 3))).toBe("cards");
});
