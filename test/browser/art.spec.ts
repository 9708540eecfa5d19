import { button, expect, movesShown, playable, test } from "./player.ts";
import { canAim, gameWhere, hugeHand, saveOf } from "./positions.ts";

const pictureOn = (element) => getComputedStyle(element).backgroundImage;

test("court cards get their figures, and a card stays a handful of nodes", async ({ visit }) => {
  const page = await visit("game", { stored: { game: saveOf(hugeHand()) } });
  const king = page.locator('.hand .card[data-rank="K"]').first();
  await expect.poll(() => king.evaluate(pictureOn)).toContain("data:image/svg+xml");
  expect(await king.locator("*").count()).toBeLessThanOrEqual(3);
});

test("with no art and no font, the cards are plain and the game goes on", async ({ visit }) => {
  const game = hugeHand();
  const page = await visit("game", { stored: { game: saveOf(game) }, serviceWorkers: "block" });
  await page.route(/\/assets\/(art|oswald)-/, (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed", (request) => request.url().includes("/art-")), page.reload()]);
  const king = page.locator('.hand .card[data-rank="K"]').first();
  await expect(king).toHaveText("K");
  expect(await king.evaluate(pictureOn)).toBe("none");
  await playable(page).last().click();
  await expect.poll(() => movesShown(page)).toBeGreaterThan(game.moveCount);
});

/** Notes each thing that flies over the table, and whether it moves, as it may be gone before a test can look. */
function noteGhosts() {
  window.ghosts = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (node.className === "ghost") ghosts.push({ text: node.textContent, moves: node.getAnimations().length > 0 });
    }
  }).observe(document, { childList: true, subtree: true });
}

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`a blast ${moves ? "flings the pile" : "stands still under reduced motion"}, and leaves nothing behind`, async ({
    visit,
  }) => {
    const game = gameWhere(3, canAim);
    const page = await visit("game", {
      stored: { game: saveOf(game) },
      realTime: true,
      reducedMotion,
      before: noteGhosts,
    });
    await page.locator('.rank:has([data-rank="7"])').click();
    await button(page, /^Ben/).click();
    await expect.poll(() => page.evaluate("ghosts")).toContainEqual({ text: "BOOM!", moves });
    const cards = await page.evaluate(() => ghosts.filter(({ text }) => /^(\d+|[JQKA])$/.test(text)).length);
    expect(cards).toBe(moves ? 6 : 0);
    await expect(page.locator(".boom")).toHaveCount(0);
  });
}

test("a switch shows its state in forced colours", async ({ visit }) => {
  const page = await visit("", { forcedColors: "active" });
  await button(page, "Settings").click();
  const toggle = page.locator(".switch input").first();
  await toggle.setChecked(false);
  const off = await toggle.screenshot();
  await toggle.setChecked(true);
  expect((await toggle.screenshot()).equals(off)).toBe(false);
});

test("a button that sinks under a press on its top edge is still pressed", async ({ visit }) => {
  const page = await visit("", { realTime: true });
  await page.waitForLoadState("networkidle");
  const { x, y, width } = await button(page, "Settings").boundingBox();
  await page.mouse.click(x + width / 2, y + 1.5, { delay: 100 });
  await expect(page.getByRole("dialog")).toBeVisible();
});
