/// The script that a merchant's page loads. It writes no style attribute or tag, so a strict CSP allows it.
enum StripeScript {
    static let source: String = #"""
        // Tender sandbox: a stand-in for the part of Stripe.js that takes a card. This is not Stripe's code.
        (() => {
          "use strict";
          const origin = new URL(document.currentScript.src).origin;
          const payments = new WeakMap();

          function demand(condition, message) {
            if (!condition) throw Object.assign(new Error(message), { name: "IntegrationError" });
          }

          function checkOptions({ mode, amount, currency, clientSecret }) {
            demand(!clientSecret, "The sandbox imitates only elements() with a mode, not with a clientSecret.");
            demand(["payment", "setup", "subscription"].includes(mode), "mode must be payment, setup or subscription.");
            if (mode === "setup") return;
            demand(Number.isInteger(amount) && amount > 0, "amount must be an integer greater than 0.");
            demand(/^[a-z]{3}$/.test(currency), "currency must be a three-letter code in lower case.");
          }

          function paymentElement(options) {
            const listeners = new Map();
            const waiting = new Map();
            let frame = null;
            let isReady = false;
            let nextID = 0;

            const post = (message) => frame?.contentWindow?.postMessage(message, origin);
            const emit = (name, event) => {
              for (const listener of [...(listeners.get(name) ?? [])]) listener({ elementType: "payment", ...event });
            };
            const restyle = () => post({ type: "appearance", appearance: options.appearance ?? {} });

            function receive({ source, origin: sender, data }) {
              if (sender !== origin || source !== frame?.contentWindow) return;
              if (data.type === "loaded") restyle();
              if (data.type === "height") frame.style.height = `${data.height}px`;
              if (data.type === "styled" && !isReady) {
                isReady = true;
                emit("ready");
              }
              if (data.type === "event") emit(data.name, data.event);
              if (data.type === "reply") {
                waiting.get(data.id)?.(data.result);
                waiting.delete(data.id);
              }
            }

            function ask(type, details) {
              demand(isReady && frame.isConnected, "The Payment Element must be mounted and ready.");
              const id = nextID++;
              post({ type, id, ...details });
              return new Promise((resolve) => waiting.set(id, resolve));
            }

            const element = {
              mount(target) {
                const parent = typeof target === "string" ? document.querySelector(target) : target;
                demand(parent instanceof Element, "mount() needs an element of the page, or a selector that finds one.");
                demand(!frame, "This Element is already mounted.");
                frame = document.createElement("iframe");
                frame.title = "Secure payment input frame";
                frame.src = `${origin}/dahlia/payment-element`;
                // The margin leaves room for focus rings. A frame is see-through only in its page's color scheme.
                Object.assign(frame.style, {
                  display: "block", width: "calc(100% + 8px)", height: "190px", margin: "-4px", border: "0",
                  colorScheme: "light",
                });
                addEventListener("message", receive);
                parent.replaceChildren(frame);
              },
              unmount() {
                removeEventListener("message", receive);
                frame?.remove();
                [frame, isReady] = [null, false];
              },
              destroy: () => element.unmount(),
              focus: () => post({ type: "focus" }),
              clear: () => post({ type: "clear" }),
              update: ({ readOnly } = {}) => readOnly === undefined || post({ type: "readOnly", readOnly }),
              on(name, listener) {
                listeners.set(name, (listeners.get(name) ?? new Set()).add(listener));
                return element;
              },
              off(name, listener) {
                listeners.get(name)?.delete(listener);
                return element;
              },
            };
            return { element, ask, restyle, options, isSubmitted: false };
          }

          function elements(initial = {}) {
            const options = { ...initial };
            checkOptions(options);
            const group = {
              create(type) {
                demand(type === "payment", "The sandbox imitates only the payment Element.");
                demand(!payments.has(group), "Can only create one Element of type payment.");
                payments.set(group, paymentElement(options));
                return payments.get(group).element;
              },
              getElement: (type) => (type === "payment" && payments.get(group)?.element) || null,
              update(changes) {
                checkOptions({ ...options, ...changes });
                Object.assign(options, changes);
                payments.get(group)?.restyle();
              },
              async submit() {
                const payment = payments.get(group);
                demand(payment, "Create and mount a Payment Element before calling submit().");
                const result = await payment.ask("submit");
                payment.isSubmitted = !result.error;
                return result;
              },
            };
            return group;
          }

          window.Stripe = function Stripe(key) {
            demand(/^pk_test_./.test(key), "Stripe() needs a publishable test key, which starts with pk_test_.");
            return {
              elements,
              async createPaymentMethod({ elements: group, params = {} } = {}) {
                const payment = payments.get(group);
                demand(payment, "createPaymentMethod() needs elements with a mounted Payment Element.");
                demand(payment.options.paymentMethodCreation === "manual", "Set paymentMethodCreation to 'manual'.");
                demand(payment.isSubmitted, "elements.submit() must be called before createPaymentMethod().");
                payment.isSubmitted = false;
                return payment.ask("tokenize", { key, params });
              },
            };
          };
        })();
        """#
}
