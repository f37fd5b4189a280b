/** Which edition do I have? The server asks the questions. */

import { keepInLinks } from "../referee/memory.js";

keepInLinks();
