// Runs before the rest of the page. In a browser older than the build's target, it stops there and leaves the message.
import "./old-browser.css";

const message = document.getElementById("old-browser") as HTMLElement;

// Chrome had both of these before version 110, but not an array's `with`.
if (CSS.supports("(overflow: clip) and selector(:has(*))") && "with" in Array.prototype) message.remove();
else {
  message.style.display = "grid";
  throw new Error("This browser is too old.");
}
