// Loaded into a server's process, to tell the benchmark what that process has used.
process.on("message", (asked) => {
  if (asked === "memory") globalThis.gc();
  process.send(asked === "memory" ? process.memoryUsage() : process.resourceUsage());
});
process.on("disconnect", () => process.exit());
