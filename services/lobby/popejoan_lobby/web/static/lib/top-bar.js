// The switches at the top of every page.

import "./contrast.js";
import "./language.js";
