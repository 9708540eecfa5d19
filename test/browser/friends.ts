// How people come to an online table in the page.
import { button, expect, playable, unfold } from "./player.ts";

export async function host(visit, options = {}) {
  const page = await visit("online", { realTime: true, ...options });
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Open a table").click();
  return { page, code: (await page.locator(".code").textContent()).replace(" ", "") };
}

export async function join(visit, code, name, options = {}) {
  const page = await visit(`t/${code}`, { realTime: true, ...options });
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit down").click();
  await page.locator(".code, .table").waitFor();
  return page;
}

/** Ada, the host, moves first against Ben. */
export async function twoAtTable(visit, hostOptions = {}, guestOptions = {}) {
  const { page: ada, code } = await host(visit, hostOptions);
  const ben = await join(visit, code, "Ben", guestOptions);
  await ada.getByRole("radio", { name: "2" }).click();
  await unfold(ada);
  await ada.getByLabel("Dealer").selectOption("Ben");
  await expect(ben.getByText("Dealer: Ben")).toBeVisible();
  await button(ada, "Deal").click();
  await expect(playable(ada).first()).toBeVisible();
  return { ada, ben, code };
}
