import type { GetLogExport } from "../../core/protocol/sent";

/** A post that the bridge wrote, as plain text. What users typed in it comes back as they typed it. */
export function withoutMarkup(post: string, format: GetLogExport["format"]): string {
  const text =
    format === "bbcode"
      ? post.replaceAll("[*]", "• ").replace(/\[\/?(b|i|u|center|list)\]/g, "")
      : post
          .replace(/^#+ /gm, "")
          .replace(/^- /gm, "• ")
          .replace(/\\([!-/:-@[-`{-~])|\*/g, "$1");
  return text.replaceAll("\u2060", "").trim();
}
