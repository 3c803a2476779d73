import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/*.fixture.ts", "test/**"];
/** Only + - * / and sqrt give the same bits in every JavaScript engine. */
const INEXACT =
  "acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh";
const exact = "It differs between JavaScript engines.";
const timeless = "Simulation code runs on game time and seeded streams.";

export default defineConfig(
  { ignores: ["dist", "coverage", "out", "test/.blocks"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      // Indexing is checked, and a loop over a typed array knows its bounds better than the compiler does.
      "@typescript-eslint/no-non-null-assertion": "off",
      // A wait or trigger with nothing to give is typed by void, and a hook may return something or nothing.
      "@typescript-eslint/no-invalid-void-type": "off",
      eqeqeq: "error",
    },
  },
  {
    files: ["packages/*/src/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // An error is handed on as it was thrown, whatever it is.
      "@typescript-eslint/only-throw-error": "off",
      // An npc's functions are safe to destructure, and a definition's take no `this`.
      "@typescript-eslint/unbound-method": "off",
      "no-restricted-imports": ["error", { name: "effect", message: 'Import "effect/Effect" and its siblings.' }],
    },
  },
  {
    files: ["packages/*/src/**/*.{ts,tsx}"],
    // The command line and what draws in a browser are not simulation code.
    ignores: [...TESTS, "packages/devtools/src/{cli,inspector,overlay,viewer}/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...INEXACT.split(" ").map((property) => ({ object: "Math", property, message: exact })),
        { object: "Math", property: "random", message: timeless },
        { property: "localeCompare", message: exact },
      ],
      "no-restricted-globals": [
        "error",
        ...["Date", "performance", "setTimeout", "setInterval", "setImmediate", "requestAnimationFrame"].map(
          (name) => ({ name, message: timeless }),
        ),
      ],
      "no-restricted-syntax": ["error", { selector: "[operator=/^\\*\\*=?$/]", message: exact }],
    },
  },
);
