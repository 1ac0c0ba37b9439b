// The card-only form: it hands a token to an app, and charges nothing.

import { mountCardFields, readCard } from "./card-fields.js";
import { data, explain, find, isBusy, say, setBusy } from "./page.js";

async function handOver() {
  const method = await readCard();
  if (!method) return;
  const result = new URLSearchParams({
    token: method.id,
    save: String(find("#save:checked") !== null),
    brand: method.card.brand,
    last4: method.card.last4,
  });
  const url = new URL(data("#card-form", "returnUrl"));
  url.search += (url.search ? "&" : "") + result;
  location.assign(url);
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isBusy()) return;
  setBusy(true);
  say("");
  await handOver().catch(explain);
  setBusy(false);
});

const container = find("#card-fields");
if (container) mountCardFields(container);
