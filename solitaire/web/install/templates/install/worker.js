{% load static %}// Shows the offline page in place of one that cannot be reached. It keeps no game and no script.

const EDITION = "offline-{{ edition }}"; // when this changes, browsers fetch the page again
const PAGE = "{% url 'offline' %}";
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
