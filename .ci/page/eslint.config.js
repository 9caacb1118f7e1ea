import js from "@eslint/js";

// A browser has these at 127.0.0.1, but not on a phone that speaks plain HTTP.
const onlyWhenSecure = ["wakeLock", "randomUUID", "subtle", "serviceWorker", "clipboard"];

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc knows the browser's names.
      "no-undef": "off",
      eqeqeq: "error",
      "prefer-const": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-restricted-properties": [
        "error",
        ...[...onlyWhenSecure, "innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
