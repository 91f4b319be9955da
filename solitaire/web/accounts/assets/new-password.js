// What the page says of a new password depends on whether the tokens were revoked with it.

const form = document.querySelector("#password"); // a guest has none

if (form instanceof HTMLFormElement) {
  form.addEventListener("submit", () => {
    const tokens = new FormData(form).has("revoke_tokens") ? "are revoked" : "still work";
    form.dataset.stay = `Your password is changed, and so is your recovery code. Other browsers are signed out, and your API tokens ${tokens}.`;
  });
}
