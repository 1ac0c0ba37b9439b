// Stripe's own card fields. They live in a frame, so neither this page nor the server sees the card.

import { Refusal } from "./page.js";

/**
 * As much of Stripe.js as is used here.
 * @typedef {{ id: string, card: { brand: string, last4: string } }} Card
 * @typedef {{ type: string, message: string }} StripeError
 * @typedef {{ mount(target: Element): void, on(event: string, listener: () => void): void }} PaymentElement
 * @typedef {object} Elements
 * @property {(type: "payment", options: object) => PaymentElement} create
 * @property {(options: object) => void} update
 * @property {() => Promise<{ error?: StripeError }>} submit
 * @typedef {object} Stripe
 * @property {(options: object) => Elements} elements
 * @property {(options: object) => Promise<{ paymentMethod: Card, error?: StripeError }>} createPaymentMethod
 */

const dark = matchMedia("(prefers-color-scheme: dark)");
const unavailable = "The card fields could not be loaded. Check your connection and reload this page.";

/** @type {Promise<{ stripe: Stripe, elements: Elements } | null> | undefined} */
let mounted;

/** @param {HTMLElement} container */
export function mountCardFields(container) {
  mounted = mount(container).catch(() => {
    container.replaceChildren(unavailable);
    return null;
  });
}

/**
 * @param {object} billingDetails
 * @returns {Promise<Card | null>} Null if the fields themselves show what is wrong.
 */
export async function readCard(billingDetails = {}) {
  const fields = await mounted;
  if (!fields) throw new Refusal(unavailable);
  const { stripe, elements } = fields;
  const { error } = await elements.submit();
  if (error?.type === "validation_error") return null;
  if (error) throw new Refusal(error.message);
  const result = await stripe.createPaymentMethod({ elements, params: { billing_details: billingDetails } });
  if (result.error) throw new Refusal(result.error.message);
  return result.paymentMethod;
}

/** @param {HTMLElement} container */
async function mount(container) {
  if (!("Stripe" in window)) await load(container.dataset.script ?? "");
  /** @type {Stripe} */
  const stripe = Reflect.get(window, "Stripe")(container.dataset.key);
  // The fields only make a token. The server alone knows the amount, and charges it.
  const elements = stripe.elements({
    mode: "setup",
    paymentMethodTypes: ["card"],
    paymentMethodCreation: "manual",
    appearance: appearance(),
  });
  dark.addEventListener("change", () => elements.update({ appearance: appearance() }));
  const element = elements.create("payment", {
    terms: { card: "never" },
    wallets: { applePay: "never", googlePay: "never", link: "never" },
  });
  await new Promise((resolve, reject) => {
    element.on("ready", () => resolve(null));
    element.on("loaderror", reject);
    element.mount(container);
  });
  container.classList.add("ready");
  return { stripe, elements };
}

/** @param {string} src */
function load(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

function appearance() {
  const style = getComputedStyle(document.documentElement);
  return {
    theme: dark.matches ? "night" : "stripe",
    variables: {
      colorPrimary: style.getPropertyValue("--link"),
      colorBackground: style.getPropertyValue("--field"),
      colorText: style.getPropertyValue("--text"),
      colorDanger: style.getPropertyValue("--danger"),
      borderRadius: style.getPropertyValue("--radius"),
      fontFamily: style.fontFamily,
    },
  };
}
