// Reading a review's lines as they come, and asking again until it is done.

/** @import { FirstReviewLine } from "../../model/api-types.js" */

import { failAsUnreachable, fetchLobby, mayPass, request } from "../../lib/api.js";
import { readersTicket } from "../../lib/storage.js";
import { Review } from "../../model/review/review.js";

const ASK_AGAIN_AFTER = { thinking: 1000, no_worker: 5000, failed: 30_000, unreachable: 2000 };
const ANSWER_WITHIN = 15_000;

/**
 * Throws an `ApiError` if there is no review to show. One that is under way outlasts a lost
 * connection.
 * @param {string} table
 * @param {number | undefined} hand
 * @param {AbortSignal} signal
 * @param {(review: Review) => void} show
 */
export async function followReview(table, hand, signal, show) {
  const path = `tables/${table}/review${hand === undefined ? "" : `?hand=${hand}`}`;
  /** @type {Review | undefined} */
  let review;
  while (!signal.aborted) {
    const before = review;
    try {
      const asking = Promise.all([fetchLobby(), request(path)]);
      const [lobby, response] = await Promise.race([
        asking,
        pause(ANSWER_WITHIN).then(failAsUnreachable),
      ]);
      for await (const line of jsonLines(response)) {
        if (signal.aborted) return;
        if (review && review !== before) review.add(line);
        else review = new Review(line, lobby, readersTicket(table)?.seat ?? null);
        // A retry that brings no new hand must not replace the reason for the delay with "thinking".
        const isSame =
          review.hands.length === before?.hands.length && before.status !== "unreachable";
        if (review.status !== "thinking" || !isSame) show(review);
      }
      if (review === before) failAsUnreachable();
    } catch (error) {
      if (signal.aborted) return;
      if (!(review && mayPass(error))) throw error;
      if (review.status !== "done") show(Object.assign(review, { status: "unreachable" }));
    }
    if (review?.status === "done") return;
    await pause(ASK_AGAIN_AFTER[review?.status ?? "thinking"]);
  }
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {Response} response @returns {AsyncGenerator<FirstReviewLine>} */
async function* jsonLines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  try {
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
  } catch {
    failAsUnreachable();
  } finally {
    reader?.cancel().catch(() => {});
  }
}
