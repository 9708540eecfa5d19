import { expect, test } from "vitest";
import { annsTable, until } from "./anns-table.ts";
import { openTerminal } from "./pseudo-terminal.ts";

test("the seat comes back after a dropped line, and after the command is run again", async () => {
  const { home, relay, ann, seated, link } = await annsTable(2, { dealer: 0 });
  const first = openTerminal(home, ["join", link, "--name", "Bob"]);
  await first.shows(/1\. Ann \(host\)\s+2\. Bob \(you\)/);
  await seated(2);
  await ann.start();
  await first.shows("Your turn");

  const ports = relay.ports.splice(0);
  relay.cut();
  await first.shows("The connection is lost");
  first.type(/turn: .*? with (?:your )?(\w+)/.exec(first.text())[1]);
  relay.ports.push(...ports);
  await first.shows("Waiting for Ann");
  await until(() => expect(ann.view.history).toHaveLength(1));
  first.pty.kill("SIGKILL");

  await ann.play(ann.view.legalMoves[0]);
  const second = openTerminal(home, ["join", link]);
  await second.shows(/Bob .* you[\s\S]*Your turn/);
});
