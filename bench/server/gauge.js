// Loaded into a server's process, to tell the benchmark what that process has used.
process.on("message", () => process.send(process.resourceUsage()));
process.on("disconnect", () => process.exit());
