export { RecordError } from "./errors.ts";
export * from "./record/record.ts";
