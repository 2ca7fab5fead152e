/** The names in the folder that `grade` writes. */

export const RESULTS_FILE = "results.json";
export const GRADES_FILE = "grades.csv";
export const PAGE_FILE = "report.html";
export const MARKS_FILE = "marks.yaml";
export const FEEDBACK_FOLDER = "feedback";
/** Lists the outputs of the last grading with their hashes, which tell them from anyone else's. */
export const WRITTEN_FILE = ".gabarito-written.json";
export const SET_ASIDE_FOLDER = "set-aside";
