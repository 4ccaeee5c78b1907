// The OpenAPI description as a page, with a form that tries each operation.

import { h, mount, redraw, typed } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { messageOf } from "../core/server.js";
import { shell } from "../core/shell.js";
import { button, field, panel, select } from "../core/widgets.js";

/** @import { Child } from "../core/dom.js" */

const spec = await (await fetch("/api/openapi.json")).json();

/** @param {any} schema */
const resolved = (schema) => (schema.$ref ? spec.components.schemas[schema.$ref.split("/").at(-1)] : schema);

/** @param {any} part of the description */
const meaning = (part) => t(part.description, (part.schema ?? part)["x-description-ja"] ?? part.description);

/** A schema's type in a word or two. @param {any} schema @returns {string} */
function typeOf(schema) {
  if (schema.$ref) return resolved(schema).title;
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" | ");
  if (schema.enum) return schema.enum.join(" | ");
  return schema.type === "array" ? `${typeOf(schema.items)}[]` : (schema.type ?? "any");
}

/** @param {[string, string, string?][]} rows name, type and meaning */
function terms(rows) {
  return h(
    "dl.terms",
    null,
    rows.map(([name, type, text]) => [
      h("dt", null, h("code", null, name)),
      h("dd", null, h("span.rule", null, type), " ", text),
    ]),
  );
}

/** @param {string} path @param {string} method @param {any} operation @returns {() => Child} */
function operationView(path, method, operation) {
  /** @type {any[]} */
  const parameters = operation.parameters;
  const query = new URLSearchParams(parameters.map((each) => [each.name, String(each.schema.default)]));
  let body = JSON.stringify(operation.requestBody.content["application/json"].example, null, 2);
  let reply = "";
  const send = async () => {
    try {
      const response = await fetch(`${path}?${query}`, {
        method,
        headers: { "Content-Type": "application/json" },
        body,
      });
      reply = `HTTP ${response.status}\n${JSON.stringify(await response.json(), null, 2)}`;
    } catch (error) {
      reply = messageOf(error);
    }
    redraw();
  };
  const setting = (/** @type {any} */ { name, schema }) => {
    const options = (schema.enum ?? ["false", "true"]).map((/** @type {string} */ each) => [each, each]);
    return field(
      name,
      select(name, options, query.get(name) ?? "", (value) => query.set(name, value)),
    );
  };
  const oninput = (/** @type {Event} */ event) => (body = typed(event));
  return () =>
    panel(
      [h("span.badge", null, method), path],
      [
        h("p", null, meaning(operation)),
        h("h3.subheading", null, t("Parameters", "パラメーター")),
        terms(parameters.map((each) => [each.name, typeOf(each.schema), meaning(each)])),
        h("h3.subheading", null, t("Responses", "レスポンス")),
        terms(
          Object.entries(operation.responses).map(([status, each]) => [
            status,
            typeOf(each.content["application/json"].schema),
            meaning(each),
          ]),
        ),
        h("h3.subheading", null, t("Try it", "試してみる")),
        h("textarea", {
          "aria-label": t("Request body", "リクエストの本文"),
          rows: 10,
          spellcheck: "false",
          value: body,
          oninput,
        }),
        h("div.row", null, parameters.map(setting), button(t("Send", "送信"), send, { class: "primary" })),
        reply && h("pre.reply", { role: "status", tabindex: 0 }, reply),
      ],
    );
}

const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => operationView(path, method.toUpperCase(), operation)),
);

/** @param {any} model */
const modelView = (model) =>
  model.title &&
  panel(
    model.title,
    terms(Object.entries(model.properties).map(([name, each]) => [name, typeOf(each), meaning(each)])),
  );

mount(/** @type {Element} */ (document.getElementById("app")), () =>
  shell(
    "api",
    h(
      "div.stack.narrow",
      null,
      h("h1", null, `${spec.info.title} API`),
      h(
        "p.quiet",
        null,
        `${spec.info.version} · OpenAPI ${spec.openapi} · `,
        h("a", { href: "/api/openapi.json" }, "openapi.json"),
      ),
      operations.map((view) => view()),
      Object.values(spec.components.schemas).map(modelView),
    ),
  ),
);
