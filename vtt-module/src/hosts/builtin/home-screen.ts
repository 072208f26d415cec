import { formatLink, type Link } from "../../core/link";

const ICON = "static/builtin/icon.png";
const COLOUR = "#16181d";

/** Lets the page be added to the Home Screen, where it opens on this seat; with null, no longer.
 *
 * Safari gives such a page a storage of its own, so its start address carries the link. The manifest
 * is made here, so that the secret is in no request. */
export function offerHomeScreen(seat: { link: Link; id: string; name: string } | null): void {
  for (const old of document.querySelectorAll("link[data-home-screen]")) old.remove();
  if (!seat) return;
  const { link, id, name } = seat;
  const icon = link.address + ICON;
  const manifest = {
    id: link.address + id,
    name,
    start_url: formatLink(link),
    scope: link.address,
    display: "standalone",
    background_color: COLOUR,
    theme_color: COLOUR,
    icons: [{ src: icon, sizes: "512x512", type: "image/png" }],
  };
  const data = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
  for (const [rel, href] of Object.entries({ manifest: data, "apple-touch-icon": icon })) {
    const element = Object.assign(document.createElement("link"), { rel, href });
    element.toggleAttribute("data-home-screen");
    document.head.append(element);
  }
}
