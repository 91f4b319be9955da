// Starts the worker that shows pushes and the offline page. Plain HTTP has none, and the site does without.

const { worker } = document.body.dataset;
if (worker) navigator.serviceWorker?.register(worker).catch(() => {});
