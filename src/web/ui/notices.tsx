import type { JSX } from "preact";
import { common } from "../../text/en/page/common.ts";
import { notices as noticesText } from "../../text/en/page/notices.ts";
import { text } from "../platform/language.ts";
import { hostNotice, notices, setNotice } from "../platform/notices.ts";
import { IconButton } from "./button.tsx";
import "./notices.css";

const Notice = ({ words, onClose }: { words: string; onClose(): void }): JSX.Element => (
  <p class="notice">
    <span dir="auto">{words}</span>
    <IconButton icon="close" label={text({ common }).common.close} onClick={onClose} />
  </p>
);

export function Notices(): JSX.Element {
  const closeHosts = (): void => {
    hostNotice.value = null;
  };
  return (
    <div class="notices" role="alert">
      {hostNotice.value && <Notice words={hostNotice.value} onClose={closeHosts} />}
      {notices.value.map((notice) => (
        <Notice
          key={notice}
          words={text({ notices: noticesText }).notices[notice]}
          onClose={() => setNotice(notice, false)}
        />
      ))}
    </div>
  );
}
