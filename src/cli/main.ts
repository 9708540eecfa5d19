#!/usr/bin/env node
// Only the parser loads here. Each command imports its own code, so that `--help` starts at once.
import { CommanderError } from "commander";
import { DetonatorError } from "../rules/errors.ts";
import { program } from "./program.ts";
import { printable } from "./terminal/printable.ts";

// A reader such as `head` that has seen enough is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

program.parseAsync().catch((error) => {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  if (!(error instanceof DetonatorError)) throw error;
  console.error(`error: ${printable(error.message)}`);
  process.exit(error.code === "usage" ? 2 : 1);
});
