import { afterAll, expect, test } from "vitest";
import { pushStatus } from "../../src/client/push.ts";
import { clubOf } from "../server/clubs.ts";
import { closing, server, until } from "../server/harness.ts";
import { claimsOf, SECOND, startPushService } from "../server/push-service.ts";
import { goAway, lead, slowGame, twoPlayers } from "../server/slow-game.ts";
import { PATIENT } from "./nodes.ts";
import { startPostgres } from "./postgres.ts";

const postgres = await startPostgres();
afterAll(() => postgres.close());

async function cluster() {
  const [database, service] = [await postgres.newDatabase(), closing(await startPushService())];
  const nodes = await Promise.all([0, 1].map(() => server({ database, pushTestOptions: service.trial })));
  const unsent = () => postgres.query(database, "select due_at from notifications where due_at is not null");
  return { service, nodes, urls: nodes.map(({ url }) => url), unsent };
}

test("a node puts off a turn that is nearly due for someone at its table", async () => {
  const { service, urls, unsent } = await cluster();
  const players = await twoPlayers(urls[0]);
  await service.subscribe(urls[0], players[1]);
  await lead((await slowGame(urls, players))[0]);
  const dueAt = async () => Number((await unsent())[0].due_at);
  const first = await dueAt();
  service.setClock(first - SECOND);
  await expect.poll(dueAt, PATIENT).toBeGreaterThan(first);
});

test("two nodes share their keys, and send each turn and each night once", async () => {
  const { service, nodes, urls, unsent } = await cluster();
  const [ada, other, ...absent] = await clubOf(urls, 12);
  const [{ serverKey }, second] = await Promise.all(urls.map((url) => pushStatus(url, ada)));
  expect(second.serverKey).toBe(serverKey);

  const phones = [];
  for (const player of absent) {
    phones.push(await service.subscribe(urls[phones.length % 2], player));
    player.club.close();
    const [first, second] = await slowGame(urls, [ada, player]);
    await goAway(second, first);
    await lead(first);
  }
  await until(ada.club, ({ members }) => members.every(({ id, here }) => here === [ada.id, other.id].includes(id)));
  await ada.club.startNight({ rounds: 1 });
  service.pass(15 * SECOND);

  await expect.poll(unsent, PATIENT).toEqual([]);
  await Promise.all(nodes.map((node) => node.close()));
  for (const phone of phones) {
    const titles = (await phone.messages(2)).map(({ title }) => title);
    expect(titles.sort()).toEqual(["A game night has begun", "Your turn"]);
    for (const post of phone.posts) expect(claimsOf(post, serverKey).aud).toBe(service.trial.origin);
  }
});
