export * from "./record/json.ts";
