import { redraw } from "./dom.js";
import { language, t } from "./i18n.js";

/** The server has read the request and will not have it, so asking again is no use. */
class Refusal extends Error {}

/**
 * One of the page's own routes. It throws an error whose message can be shown.
 * @param {string} route @param {object} [body] @returns {Promise<any>}
 */
export async function call(route, body = {}) {
  let response;
  let data;
  try {
    response = await fetch(`/page/${route}?lang=${language()}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    data = await response.json();
  } catch {
    throw new Error(
      t(
        "The server cannot be reached. Check that cardjudge serve is running.",
        "サーバーに接続できません。cardjudge serve が起動しているか確認してください。",
      ),
    );
  }
  if (response.ok) return data;
  const { line, text } = data.error;
  const Failure = response.status < 500 && response.status !== 408 ? Refusal : Error;
  throw new Failure(line ? t(`Line ${line}: ${text}`, `${line}行目：${text}`) : text);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The answer to a route, fetched when a view first wants it and again when the request or language changes.
 * One request is out at a time, so that fast typing does not queue up work.
 * @template T
 */
export class Remote {
  /** @type {T | null} the last answer, which is out of date while `busy` */
  data = null;
  /** @type {string | null} */
  error = null;
  isRefused = false;
  busy = false;
  #wanted = "";
  #body = {};

  /** @param {string} route @param {(data: T) => void} [arrived] */
  constructor(route, arrived) {
    this.route = route;
    this.arrived = arrived;
  }

  /** @param {object} body */
  want(body = {}) {
    const key = language() + JSON.stringify(body);
    if (key !== this.#wanted) {
      this.#wanted = key;
      this.#body = body;
      if (!this.busy) this.#fetch();
    }
    return this;
  }

  /** Ask again at the next drawing. */
  retry() {
    this.#wanted = "";
  }

  async #fetch() {
    this.busy = true;
    let asked;
    let data = null;
    let error = null;
    do {
      asked = this.#wanted;
      try {
        [data, error] = [await call(this.route, this.#body), null];
      } catch (failure) {
        [data, error] = [null, messageOf(failure)];
        this.isRefused = failure instanceof Refusal;
      }
    } while (asked !== this.#wanted);
    Object.assign(this, { data, error, busy: false });
    redraw();
    if (data) this.arrived?.(data);
  }
}
