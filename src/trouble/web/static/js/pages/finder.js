/** Which edition do I have? The server asks the questions. */

import { keepInLinks } from "../features/referee/links.js";

keepInLinks();
