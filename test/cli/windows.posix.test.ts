// The command under the rules of Windows, which has no process groups. Killing a process there leaves its children
// running, and `taskkill /t` finds them only through a parent that is still alive.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { autoplay, scratch } from "./command.ts";
import { expectNoneLeft, HANG, marked, programIn, stillRunning } from "./programs.ts";

const TASKKILL = `#!/bin/sh
[ "$1 $3 $4" = "/pid /t /f" ] || exit 1
end_tree() {
  for child in $(ps -A -o pid= -o ppid= | awk -v parent="$1" '$2 == parent { print $1 }'); do
    [ "$child" = $$ ] || end_tree "$child"
  done
  kill -9 "$1"
}
end_tree "$2"
`;

function asOnWindows(home) {
  home.write("windows.cjs", 'Object.defineProperty(process, "platform", { value: "win32" });');
  home.write("taskkill", TASKKILL);
  chmodSync(join(home.folder, "taskkill"), 0o755);
  onTestFinished(() => {
    for (const pid of stillRunning(home)) process.kill(pid, "SIGKILL");
  });
  return { NODE_OPTIONS: "-r ./windows.cjs", PATH: `${home.folder}:${process.env.PATH}` };
}

test.each([
  ["arena", "easy", "--threads", "1"],
  ["play", "--seed", "s", "--bots"],
])("%s ends the children of a script that hangs", async (...words) => {
  const home = scratch();
  // Like cmd with a batch file, the shell stays alive as the parent of the real bot.
  home.write("bot.sh", `: > started-$$\n${programIn(home, HANG).replace("run:", "")}\nexit`);
  const command = home.start([...words, "run:sh bot.sh", "--timeout", "1"], asOnWindows(home));
  autoplay(command);
  expect(await command.ended).toMatchObject({ status: 1, stderr: expect.stringContaining("It hung") });
  expect(marked(home, "started")).toHaveLength(2);
  await expectNoneLeft(home);
});
