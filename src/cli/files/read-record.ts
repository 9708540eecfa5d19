import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { DetonatorError } from "../../rules/errors.ts";
import { type GameRecord, MAX_RECORD_BYTES, parseRecord, RecordError } from "../../rules/record.ts";
import { causeOf } from "./disk.ts";

/** Reads and checks the record in a file, or on standard input for `-`. Returns its bytes too. */
export async function readRecord(path: string): Promise<{ record: GameRecord; bytes: Buffer }> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_RECORD_BYTES) break;
    }
  } catch (error) {
    throw new DetonatorError("unreadable", `Cannot read ${path}: ${causeOf(error)}.`);
  }
  if (size > MAX_RECORD_BYTES)
    throw new RecordError("record-too-large", "The record is larger than the limit of 1 MB.");
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes)) throw new RecordError("bad-record", "The record is not UTF-8 text. Save it again as UTF-8.");
  return { record: parseRecord(bytes.toString()), bytes };
}
