// Names and types are left to tsc, which knows the browser's globals.
const rules = `
  array-callback-return eqeqeq no-async-promise-executor no-cond-assign no-constant-binary-expression
  no-constant-condition no-dupe-else-if no-dupe-keys no-empty no-eval no-implied-eval no-new-func no-self-assign
  no-self-compare no-throw-literal no-unreachable no-unsafe-finally no-unsafe-optional-chaining no-unused-expressions
  no-unused-vars no-useless-catch no-useless-escape no-var prefer-const`;

export default [
  {
    rules: {
      ...Object.fromEntries(rules.trim().split(/\s+/).map((rule) => [rule, "error"])),
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Markup comes only from the server, which escapes it.",
        })),
      ],
    },
  },
];
