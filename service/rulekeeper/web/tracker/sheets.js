// Adding combatants, and reading or editing their sheets.

import { openDialog } from "../dialogs.js";
import { button, h, labelled, select } from "../dom.js";
import { entriesOf } from "../forms/choices.js";
import { messageForm } from "../forms/form.js";
import { numberInput } from "../forms/inputs.js";
import { rebase } from "../forms/schema.js";
import { refusal } from "../server.js";
import { t } from "../text/index.js";
import { sheetReading } from "./reading.js";

const EDITABLE = [
  "name",
  "side",
  "hidden",
  "openSheet",
  "realDice",
  "standingAnswers",
  "labels",
  "externalId",
];
// What a sheet shows before "More", in whichever games have it, beside what is filled in.
const TRACKS = ["health", "damageTaken", "stress", "woundLevel", "wounds", "fatigue", "zone"];
const BUILD = [
  "race",
  "psi",
  "attributes",
  "characteristics",
  "character",
  "vigor",
  "agility",
  "coordination",
  "knowledge",
  "perception",
  "charisma",
  "characterPoints",
  "fatePoints",
  "skills",
  "perks",
  "talents",
  "weapons",
  "armor",
  "position",
];
const MOST_AT_ONCE = 20;

/** The fields that every game has. Only `first` show at first. */
function combatantForm(context, draft, first, without = []) {
  const message = context.message("encounter.Combatant");
  const omit = Object.keys(message.properties).filter((name) => !EDITABLE.includes(name));
  const sides = [...new Set(context.combatants.map((each) => each.side))].filter(Boolean);
  const catalog = { sides: sides.map((id) => ({ id })) };
  return messageForm(
    message,
    draft,
    { ...context, catalog },
    { omit: [...omit, ...without], first },
  );
}

function editor(context, draft) {
  const { game } = context;
  const first = draft[game].creature ? TRACKS : [...BUILD, ...TRACKS];
  return [
    combatantForm(context, draft, EDITABLE.slice(0, 5)),
    h("h3", {}, t("Sheet")),
    messageForm(context.message(`${game}.Sheet`), draft[game], context, { path: game, first }),
  ];
}

export async function addCharacter(seat) {
  const context = await seat.formContext();
  const draft = { side: context.combatants[0]?.side ?? t("Heroes"), [seat.game]: {} };
  await openDialog({
    title: t("New character"),
    body: editor(context, draft),
    wide: true,
    confirm: t("Add"),
    submit: () => seat.send({ addCombatant: draft }),
  });
}

/** "Raider", then "Raider 2". */
function freeName(seat, name) {
  const taken = new Set(seat.encounter.combatants.map((each) => each.name));
  let free = name;
  for (let n = 2; taken.has(free); n++) free = `${name} ${n}`;
  return free;
}

export async function addCreature(seat) {
  const context = await seat.formContext();
  const creatures = entriesOf("creatures", context);
  const sides = context.combatants.map((each) => each.side);
  const draft = { side: sides.findLast((side) => side !== sides[0]) ?? t("Foes") };
  const preview = h("div.preview");
  let creature;
  let count = 1;

  const choose = (id) => {
    creature = creatures.find((each) => each.id === id);
    const { id: _, name, aliases, origin, suggested, ...figures } = creature;
    preview.replaceChildren(
      sheetReading(context.message(`${seat.game}.Creature`), figures, context),
    );
  };
  choose(creatures[0].id);
  const list = select(
    creatures.map(({ id, name }) => [id, name || id]),
    creature.id,
    choose,
  );
  const howMany = numberInput(
    { type: "integer", minimum: 1, maximum: MOST_AT_ONCE },
    1,
    (n) => (count = n),
  );
  await openDialog({
    title: t("From the catalogue"),
    body: [
      h("div.fields", {}, labelled(t("Creature"), list), labelled(t("How many"), howMany)),
      combatantForm(context, draft, ["side", "hidden"], ["name"]),
      preview,
    ],
    wide: true,
    confirm: t("Add"),
    async submit() {
      if (!(count >= 1 && count <= MOST_AT_ONCE))
        throw refusal(t("Add from 1 to {most} at once.", { most: MOST_AT_ONCE }));
      for (let added = 0; added < count; added++) {
        const name = freeName(seat, creature.name || creature.id);
        await seat.send({
          addCombatant: { ...draft, name, [seat.game]: { creature: creature.id } },
        });
      }
    },
  });
}

export async function openSheet(seat, id) {
  const context = await seat.formContext();
  const before = seat.combatant(id);
  if (!before) return;
  if (!seat.mayEdit) {
    const body = sheetReading(context.message(`${seat.game}.Sheet`), before[seat.game], context);
    return openDialog({ title: before.name, body, wide: true });
  }
  const draft = structuredClone(before);
  const leave = (command) => (event) => {
    event.target.closest("dialog").close();
    seat.press(command());
  };
  const copy = () => ({ addCombatant: { ...draft, id: "", name: freeName(seat, draft.name) } });
  await openDialog({
    title: before.name,
    body: editor(context, draft),
    wide: true,
    extras: [
      button(
        t("Take out"),
        leave(() => ({ removeCombatant: { combatantId: id } })),
        "quiet.danger",
      ),
      button(t("Duplicate"), leave(copy), "quiet"),
    ],
    confirm: t("Save"),
    submit: () =>
      seat.send({
        updateCombatant: rebase(before, draft, seat.combatant(id) ?? before),
        expectedVersion: seat.encounter.version,
      }),
  });
}
