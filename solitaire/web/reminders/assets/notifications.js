// Subscribes this browser to pushes. Its permission is asked for only when Save is tapped.

import { Problem, request } from "../../shell/assets/api.js";
import { find } from "../../shell/assets/dom.js";
import { refresh } from "../../shell/assets/refresh.js";
import { toast } from "../../shell/assets/toast.js";

/** @type {HTMLFormElement} */
const form = find("#choices");
const { key = "", subscriptions = "", on = "", off = "" } = form.dataset;
let id = document.querySelector("[data-subscription]")?.getAttribute("data-subscription");

const chosenKinds = () => new FormData(form).getAll("kinds");
const showTheHour = () => (find("#hour").hidden = !chosenKinds().includes("daily"));

/** Shows the page's sentence with this code, or none. @param {string} [code] */
function explain(code) {
  const box = find("#obstacle");
  box.hidden = !code;
  for (const notice of box.querySelectorAll("p")) notice.hidden = notice.dataset.code !== code;
  if (code) box.scrollIntoView({ block: "nearest" });
}

/** Why this browser can take no pushes, if it cannot. */
function inability() {
  if (!isSecureContext) return "insecure";
  if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window) return undefined;
  const isUninstalled = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  return isUninstalled ? "install" : "unsupported";
}

async function browsersSubscription() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.pushManager.getSubscription();
}

async function subscribe() {
  await navigator.serviceWorker.register(String(document.body.dataset.worker)); // which fails where `ready` would hang
  const { pushManager } = await navigator.serviceWorker.ready;
  const known = await pushManager.getSubscription();
  if (known && id) return known;
  await known?.unsubscribe(); // it was made for whoever was signed in before
  await forget();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** Deletes the server's half. It may have done so itself, on hearing that the browser's has gone. */
async function forget() {
  if (id) await request("DELETE", `${subscriptions}/${id}`).catch((problem) => problem.status === 404 || Promise.reject(problem));
  id = null;
}

async function turnOn() {
  // eslint-disable-next-line compat/compat -- `inability` has hidden the form where there is none
  const permission = await Notification.requestPermission(); // first, while the tap still counts
  if (permission !== "granted") return explain(permission === "denied" ? "denied" : "unanswered");
  const { endpoint, keys } = (await subscribe()).toJSON();
  ({ id } = await request("POST", subscriptions, {
    endpoint,
    keys,
    kinds: chosenKinds(),
    hour: new FormData(form).get("hour"),
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    language: document.documentElement.lang,
  }));
  toast(on);
}

async function turnOff() {
  await forget();
  await (await browsersSubscription())?.unsubscribe();
  toast(off);
}

form.addEventListener("change", showTheHour);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.getAttribute("aria-busy") === "true") return;
  form.setAttribute("aria-busy", "true");
  explain();
  try {
    await (chosenKinds().length ? turnOn() : turnOff());
  } catch (error) {
    if (error instanceof Problem) toast(error.message);
    else explain("failed");
  }
  form.removeAttribute("aria-busy");
  refresh();
});

showTheHour();
form.hidden = Boolean(inability());
if (form.hidden) explain(inability());
else if (Notification.permission === "denied") explain("denied");
else if (id) browsersSubscription().then((known) => known || explain("lapsed"));
