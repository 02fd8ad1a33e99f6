import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "target", "test-results", "worker/build", "e2e/browser/release-0.1.0", ".data", ".wrangler"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["**/*.ts"],
    ignores: ["e2e/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["e2e/**"],
    rules: {
      // Playwright reads a fixture's dependencies from its first parameter, even when there are none.
      "no-empty-pattern": "off",
      "@typescript-eslint/no-explicit-any": "off",
      "@typescript-eslint/no-non-null-assertion": "off",
    },
  },
);
