// A creature token, defined on the spot.

import { colorName } from "../cards/faces.js";
import { openDialog } from "../core/dialog.js";
import { h, typed } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, field, sideField, stepper, toggle } from "../core/widgets.js";
import { addPermanent } from "./draft.js";

/** @import { Side } from "../types.js" */

const COLORS = ["white", "blue", "black", "red", "green"];

export function createToken() {
  const token = {
    controller: /** @type {Side} */ ("A"),
    power: 1,
    toughness: 1,
    subtypes: "",
    isArtifact: false,
  };
  /** @type {Set<string>} */
  const colors = new Set();
  openDialog((close) => {
    const add = () => {
      const { controller, power, toughness, isArtifact } = token;
      const subtypes = token.subtypes.trim();
      const type_line = `${isArtifact ? "Artifact " : ""}Creature${subtypes && ` — ${subtypes}`}`;
      const name = `${subtypes || "Creature"} Token`;
      close();
      addPermanent({
        name,
        type_line,
        colors: [...colors],
        power,
        toughness,
        token: true,
        controller,
      });
    };
    const [controller, types] = [
      t("Controller", "コントローラー"),
      t("Creature types", "クリーチャー・タイプ（英語）"),
    ];
    const size = (/** @type {string} */ label, /** @type {"power" | "toughness"} */ key) =>
      field(
        label,
        stepper(label, token[key], (value) => (token[key] = value)),
      );
    const color = (/** @type {string} */ each) =>
      toggle(colorName(each), colors.has(each), (isOn) => (isOn ? colors.add(each) : colors.delete(each)));
    const oninput = (/** @type {Event} */ event) => (token.subtypes = typed(event));
    return {
      title: t("Add a creature token", "クリーチャー・トークンを追加"),
      body: [
        sideField(controller, token.controller, (side) => (token.controller = side)),
        size(t("Power", "パワー"), "power"),
        size(t("Toughness", "タフネス"), "toughness"),
        field(
          types,
          h("input", {
            "aria-label": types,
            placeholder: "Zombie",
            maxlength: 60,
            value: token.subtypes,
            oninput,
          }),
        ),
        h(
          "div",
          null,
          COLORS.map(color),
          toggle(t("Artifact", "アーティファクト"), token.isArtifact, (isOn) => (token.isArtifact = isOn)),
        ),
      ],
      footer: button(t("Add", "追加"), add, { class: "primary" }),
    };
  });
}
