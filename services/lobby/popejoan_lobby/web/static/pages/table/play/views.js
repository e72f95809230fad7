// The views of the play, in the order that they are drawn.

import { alerts } from "./alerts.js";
import { autoplay } from "./autoplay.js";
import { awake } from "./awake.js";
import { fairness } from "./fairness.js";
import { hand } from "./hand.js";
import { hint } from "./hint.js";
import { lessonSwitch } from "./lesson-switch.js";
import { liveFelt } from "./live-felt.js";
import { settlement } from "./settlement.js";

export const playViews = [
  liveFelt,
  hint,
  hand,
  lessonSwitch,
  fairness,
  settlement,
  alerts,
  awake,
  autoplay,
];
