/** The edition finder. Each question is a page, so only its links need a script. */

import { forwardQueryInLinks } from "../features/referee/links.js";

forwardQueryInLinks();
