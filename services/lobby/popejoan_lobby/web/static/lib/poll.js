// Asking the server the same thing again and again, one request at a time.

import { ApiError } from "./api.js";

const TIME_LIMIT = 10_000;

/**
 * Returns a function that asks again at once. The answer to an earlier request is then dropped, so
 * that it cannot undo a change that the page has made since.
 * @template T
 * @param {object} question
 * @param {(signal: AbortSignal) => Promise<T> | undefined} question.ask  Undefined to skip a turn.
 * @param {(answer: T) => void} question.onAnswer
 * @param {(error: ApiError) => void} question.onError
 * @param {() => number} question.interval  In milliseconds.
 */
export function poll({ ask, onAnswer, onError, interval }) {
  let timer = 0;
  /** @type {AbortController | undefined} */
  let latest;

  async function refresh() {
    clearTimeout(timer);
    latest?.abort();
    const request = new AbortController();
    latest = request;
    timer = setTimeout(() => request.abort(), TIME_LIMIT);
    try {
      const answer = await ask(request.signal);
      if (request === latest && answer !== undefined) onAnswer(answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (request === latest) onError(error);
    } finally {
      if (request === latest) {
        clearTimeout(timer);
        timer = setTimeout(refresh, interval());
      }
    }
  }

  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  timer = setTimeout(refresh);
  return refresh;
}
