// The card-only form: it hands a token to an app, and charges nothing.

import { mountCardFields, readCard } from "./card-fields.js";
import { data, explain, find, isBusy, say, setBusy } from "./page.js";

/** @returns {Promise<boolean>} Whether the buyer is on the way back to the app. */
async function handOver() {
  const method = await readCard();
  if (!method) return false;
  const result = new URLSearchParams({
    token: method.id,
    save: String(find("#save:checked") !== null),
    brand: method.card.brand,
    last4: method.card.last4,
  });
  const url = new URL(data("#card-form", "returnUrl"));
  url.search += (url.search ? "&" : "") + result;
  location.assign(url);
  return true;
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isBusy()) return;
  setBusy(true);
  say("");
  try {
    setBusy(await handOver());
  } catch (error) {
    explain(error);
    setBusy(false);
  }
});

const container = find("#card-fields");
if (container) mountCardFields(container);
