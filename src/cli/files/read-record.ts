import { isUtf8 } from "node:buffer";
import { createReadStream, statSync } from "node:fs";
import { DetonatorError, RecordError } from "../../rules/errors.ts";
import { type GameRecord, parseRecord } from "../../rules/record/record.ts";
import { checkFileSize, parseCollection } from "../../table/collection.ts";
import { t } from "../language/languages.ts";
import { causeOf } from "./disk.ts";

/** The UTF-8 in a file, or on standard input for `-`. */
export async function readGameFile(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== "-") checkFileSize(statSync(path).size);
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      checkFileSize(size);
    }
  } catch (error) {
    if (error instanceof RecordError) throw error;
    throw new DetonatorError("unreadable", t.files.cannotRead(path, causeOf(error)));
  }
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes)) throw new RecordError("bad-record", t.files.notUtf8);
  return bytes;
}

/** Reads and checks the one record in a file. Returns its bytes too. */
export async function readRecord(path: string): Promise<{ record: GameRecord; bytes: Buffer }> {
  const bytes = await readGameFile(path);
  const text = bytes.toString();
  if (parseCollection(text)) {
    throw new RecordError("bad-record", t.files.isExport);
  }
  return { record: parseRecord(text), bytes };
}
