import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig(globalIgnores([".*/", "build/"]), js.configs.recommended, {
  languageOptions: { globals: globals.browser },
  rules: {
    eqeqeq: "error",
    "no-eval": "error",
    "no-implied-eval": "error",
    // A missing import of one of these would find the window's own.
    "no-restricted-globals": ["error", "close", "event", "find", "focus", "name", "open", "status", "stop", "top"],
    "no-var": "error",
    "prefer-const": "error",
  },
});
