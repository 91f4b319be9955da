// Refuses a heavy file as it is chosen. The server would drop the rest of the form with it.

const refusal = Object.assign(document.createElement("p"), { className: "errornote" });
refusal.setAttribute("role", "alert");

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.dataset.tooHeavy) return;
  refusal.remove();
  if ((target.files?.[0]?.size ?? 0) <= Number(target.dataset.mostBytes)) return;
  target.value = "";
  refusal.textContent = target.dataset.tooHeavy;
  target.closest(".form-row")?.append(refusal);
});
