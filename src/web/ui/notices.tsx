import type { ComponentChildren, JSX } from "preact";
import { common } from "../../text/en/page/common.ts";
import { notices as noticesText } from "../../text/en/page/notices.ts";
import { text } from "../platform/language.ts";
import { hostNotice, linkNotice, notices, setNotice } from "../platform/notices.ts";
import { IconButton } from "./button.tsx";
import "./notices.css";

export const Notice = ({ words, onClose }: { words: ComponentChildren; onClose(): void }): JSX.Element => (
  <p class="notice">
    <span dir="auto">{words}</span>
    <IconButton icon="close" label={text({ common }).common.close} onClick={onClose} />
  </p>
);

function LinkNotice({ body, address }: { body: string; address: string }): JSX.Element {
  const close = (): void => {
    linkNotice.value = null;
  };
  const words = (
    <>
      {body}{" "}
      {address && (
        <a href={address} onClick={close}>
          {text({ notices: noticesText }).notices.open}
        </a>
      )}
    </>
  );
  return <Notice words={words} onClose={close} />;
}

export function Notices(): JSX.Element {
  const closeHosts = (): void => {
    hostNotice.value = null;
  };
  return (
    <div class="notices" role="alert">
      {hostNotice.value && <Notice words={hostNotice.value} onClose={closeHosts} />}
      {linkNotice.value && <LinkNotice {...linkNotice.value} />}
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
