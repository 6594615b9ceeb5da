// Calls a submission as Programmers does, on one case: node prove.js SUBMISSION < CASE
const fs = require("fs");

/**
 * @param {string} line
 * @returns {*}
 */
function argument(line) {
  try {
    return JSON.parse(line);
  } catch {
    // A driver may take a string without its quotes.
    return line;
  }
}

try {
  const submitted = new Function(`${fs.readFileSync(process.argv[2], "utf8")}\nreturn solution;`)();
  const lines = fs.readFileSync(0, "utf8").split("\n").map((line) => line.trim());
  console.log(JSON.stringify(submitted(...lines.filter(Boolean).map(argument))));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
