/** On every page of a server whose address lasts: its service worker, and installing the site. */

import { api, pageLink } from "../../api/index.js";

/** @type {Promise<ServiceWorkerRegistration | undefined>} None where the browser refuses one. */
export const registration = (async () => {
  const script = `service-worker.js?language=${document.documentElement.lang}`;
  await navigator.serviceWorker.register(new URL(script, pageLink("home")));
  return navigator.serviceWorker.ready;
})().catch(() => undefined);

/** Whether this browser is sent notices. Asking also tells the server this page's language. */
async function confirmNotices() {
  const own = await (await registration)?.pushManager?.getSubscription();
  return own ? api.confirmNotices({ endpoint: own.endpoint }) : false;
}

export const hadNotices = confirmNotices().catch(() => false);

const button = document.getElementById("install");
if (button)
  addEventListener("beforeinstallprompt", (invitation) => {
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true; // An invitation works once.
      /** @type {any} */ (invitation).prompt();
    };
  });
