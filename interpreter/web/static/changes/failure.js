// Why there are no figures.

import { errorBox } from "../problems.js";

/** As in a form, whichever file is at fault: by labels, and without commands to type. */
export const failure = (error) => errorBox({ message: error.message, problems: error.problems?.map((one) => ({ ...one, file: "" })) });
