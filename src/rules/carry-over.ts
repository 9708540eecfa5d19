export * from "./record/carry-over.ts";
