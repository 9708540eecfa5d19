import { page as english, type PageText } from "../../text/en/page/index.ts";
import { translation } from "./language.ts";

/** Like `text`, with every message. It is for screens that load on demand, which bring the rest of English with them. */
export const fullText = (): PageText => translation.value ?? english;
