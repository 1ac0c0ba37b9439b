// Calls Tender's /v1/client routes.

import { data, Refusal, unreachable } from "./page.js";

/**
 * As much of a checkout as the page's script reads.
 * @typedef {object} Checkout
 * @property {{ status: string, next_action?: { url: string }, failure?: { buyer_message: string } }} [payment]
 */

const retryDelays = [500, 1500, 3000];

/**
 * Sends a request until it has an answer. Every try carries the same key, so it takes effect once.
 * @param {"" | "/pay" | "/confirm" | "/abandon"} route
 * @param {object} body
 * @returns {Promise<Checkout>}
 */
export async function send(route, body) {
  const headers = {
    Authorization: `Bearer ${data("main", "secret")}`,
    "Content-Type": "application/json",
    "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-"),
  };
  for (const delay of [0, ...retryDelays]) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    const reply = await fetch(data("main", "api") + route, { method: "POST", headers, body: JSON.stringify(body) })
      .then(async (response) => ({ status: response.status, json: await response.json() }))
      .catch(() => null);
    if (!reply) continue;
    if (reply.status < 300) return reply.json;
    if (reply.json.buyer_message) throw new Refusal(reply.json.buyer_message, reply.json.param);
    if (reply.status < 500) throw new Refusal("That did not work. Try another way to pay, or contact the shop.");
  }
  throw new Refusal(unreachable);
}
