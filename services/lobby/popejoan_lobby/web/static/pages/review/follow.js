// Reading a review's lines as they come, and asking again until it is done.

/** @import { FirstReviewLine } from "../../model/api-types.js" */

import { failAsUnreachable, fetchLobby, mayPass, request } from "../../lib/api.js";
import { Review } from "../../model/review/review.js";

const ASK_AGAIN_AFTER = { thinking: 1000, no_worker: 5000, failed: 30_000 };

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
    try {
      const [lobby, response] = await Promise.all([fetchLobby(), request(path)]);
      const before = review;
      for await (const line of jsonLines(response)) {
        if (signal.aborted) return;
        if (review && review !== before) review.add(line);
        else review = new Review(line, lobby);
        // A retry that brings no new hand must not replace the reason for the delay with "thinking".
        const isNews = review.status !== "thinking" || review.hands.length !== before?.hands.length;
        if (isNews) show(review);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!(review && mayPass(error))) throw error;
    }
    if (review?.status === "done") return;
    const wait = ASK_AGAIN_AFTER[review?.status ?? "thinking"];
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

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
