// A script macro for Foundry VTT 13: it rolls a Fallout skill and posts a card with a Push button.
// It is checked against Foundry's published types, and has not been run inside Foundry.
// Copy rulekeeper.js and foundry.js to Data/rulekeeper/, and serve with Foundry's origin allowed:
//   rulekeeper serve --cors-origin http://localhost:30000

const SERVER = "http://localhost:8080";
const POOL = { attribute: 4, skill: 3, gear: 2 };

/** @type {typeof import("../rulekeeper.js")} */
const { Rulekeeper } = await import(foundry.utils.getRoute("rulekeeper/rulekeeper.js"));
/** @type {typeof import("../foundry.js")} */
const { toRollData } = await import(foundry.utils.getRoute("rulekeeper/foundry.js"));
const rulekeeper = new Rulekeeper(SERVER, { locale: game.i18n?.lang });

/** @param {Parameters<typeof toRollData>[0] & { summary: string, pushToken?: string }} reply */
async function post(reply) {
  // The published type of roll data lacks the operators and numbers that Foundry itself stores.
  const roll = Roll.fromJSON(JSON.stringify(toRollData(reply)));
  const id = foundry.utils.randomID();
  const { pushToken } = reply;
  // Only this browser holds the token, so only the one who rolled gets the button.
  if (pushToken) offerPush(id, pushToken);
  await roll.toMessage({ flavor: `<span data-roll="${id}">${Handlebars.escapeExpression(reply.summary)}</span>` });
}

/** @param {string} id @param {string} pushToken */
function offerPush(id, pushToken) {
  let pushed = false;
  const hook = Hooks.on("renderChatMessageHTML", (_message, html) => {
    if (!html.querySelector(`[data-roll="${id}"]`)) return;
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Push" });
    button.addEventListener("click", async () => {
      button.disabled = true;
      if (pushed) return;
      pushed = true;
      try {
        await post(await rulekeeper.fallout.push({ pushToken }));
        Hooks.off("renderChatMessageHTML", hook);
      } catch (error) {
        button.disabled = pushed = false;
        ui.notifications?.error(String(error));
      }
    });
    html.append(button);
  });
}

await post(await rulekeeper.fallout.roll(POOL));
