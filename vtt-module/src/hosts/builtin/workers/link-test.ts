// The worker that tests the public address. The page's content security policy lets it reach its
// own bridge alone; a worker has a policy of its own, and no access to the page's secrets.
import { diagnose, type LinkTest } from "../../../core/link-test";

addEventListener("message", async ({ data }: MessageEvent<LinkTest>) =>
  postMessage(await diagnose(data)),
);
