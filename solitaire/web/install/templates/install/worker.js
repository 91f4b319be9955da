{% load static languages %}// Shows pushes, and the offline page in place of one that cannot be reached. It keeps no game and no script.

const EDITION = "offline-{{ edition }}"; // when this changes, browsers fetch the page again
const PAGE = "{% url 'offline' %}?language={% language_code %}";
const PARTS = ["{% static 'install/assets/offline.css' %}", "{{ site.offline_icon_url }}"];

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open(EDITION).then((cache) => cache.addAll([PAGE, ...PARTS])));
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(fetchOr(PAGE, event));
  } else if (PARTS.includes(new URL(request.url).pathname)) {
    event.respondWith(fetchOr(request, event));
  }
});

addEventListener("push", (event) => {
  const { kind, title, body, path, language } = event.data.json();
  // A push that is sent twice has the same tag, and so shows once.
  const options = { body, lang: language, tag: `${kind} ${path}`, renotify: true, icon: "{{ site.small_icon_url }}", data: { path } };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(new URL(event.notification.data.path, location.origin).href));
});

// A window that shows something else is left alone, since it may be a game against the clock.
async function openPage(url) {
  const showing = (await clients.matchAll({ type: "window" })).find((each) => each.url === url);
  await (showing ? showing.focus() : clients.openWindow(url));
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== EDITION) await caches.delete(name);
  await registration.navigationPreload?.enable(); // so that no page waits for this worker to wake
  await clients.claim();
}

async function fetchOr(kept, { request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return (await caches.match(kept, { ignoreVary: true })) ?? Response.error();
  }
}
