// Reading a review's lines as they come, and asking again until it is done.

/** @import { FirstReviewLine } from "../../model/api-types.js" */

import { ApiError, fetchLobby, request } from "../../lib/api.js";
import { Review } from "../../model/review/review.js";
import { labels } from "../../model/wording/common.js";

const ASK_AGAIN_AFTER = { thinking: 1000, no_worker: 5000, failed: 30_000 };
const MAY_PASS = ["unreachable", "unavailable", "too_many_requests"];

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
        // Keep saying what the trouble is, until something comes of asking again.
        const isNews = review.status !== "thinking" || review.hands.length !== before?.hands.length;
        if (isNews) show(review);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!(review && error instanceof ApiError && MAY_PASS.includes(error.code))) throw error;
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
    // It was cut off, or is a hotel's login page.
    throw new ApiError("unreachable", labels.unreachable);
  } finally {
    reader?.cancel().catch(() => {});
  }
}
