// Which game the page is dressed for.

import { chip, h } from "./dom.js";
import { icon } from "./icons.js";
import { device } from "./memory.js";
import { t } from "./text/index.js";

export function dressFor(game) {
  document.documentElement.dataset.game = game;
  device.set("game", game);
}

/** The game asked for, else the last one played. */
export function gameAmong(games, id) {
  const find = (wanted) => games.find((game) => game.id === wanted);
  return find(id) ?? find(device.get("game")) ?? games[0];
}

export function gamePicker(games, current, choose) {
  const pick = (game) =>
    chip([icon(game.id), game.name], game === current, () => choose(game), {
      "data-game": game.id,
      "data-key": game.id,
    });
  return h("div.games", { role: "group", "aria-label": t("Game") }, games.map(pick));
}
