// Taking a replay elsewhere: as a picture of this move, as a GIF, or framed in another site.

import { ensureSession, get, post } from "../../shell/assets/api.js";
import { onPress, tell } from "../../board/assets/messages.js";
import { share } from "../../board/assets/sharing.js";
import { element } from "../../shell/assets/dom.js";
import { whenDone } from "../../shell/assets/jobs.js";
import { gettext, LANGUAGE } from "../../shell/assets/language.js";

/** @param {string} url @param {string} name */
const save = (url, name = "") => element("a", { href: url, download: name }).click();

/** @param {string} id the game's @param {() => {id: string, seq: number}} shown what is on the board */
export function offerExports(id, shown) {
  onPress("[data-action=embed]", ({ dataset }) =>
    share(dataset.frame ?? "", gettext("The HTML for your site is copied.")),
  );
  onPress("[data-action=picture]", ({ dataset }) => {
    const { id, seq } = shown();
    save(`${dataset.picture?.replace("{id}", id)}?at=${seq}&language=${LANGUAGE}`, `${id}-${seq}.png`);
  });
  onPress("[data-action=animate]", async () => {
    const path = `/games/${id}/animation`;
    await ensureSession();
    tell(gettext("Making the GIF…"), { lasting: true });
    const { url } = await whenDone(await post(path), () => get(path));
    tell(url ? gettext("The GIF is ready.") : gettext("The GIF could not be made."));
    if (url) save(url);
  });
}
