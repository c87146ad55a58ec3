import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["build/", "dist/", ".cache/"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["shell/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-properties": [
        "error",
        { object: "Array", property: "from", message: "Prototype and MooTools replace it." },
      ],
    },
  },
  // These run under Node too, where the unit tests drive them.
  {
    files: ["shell/{cartridge,machine,runtime}/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "window", "document", "navigator", "location", "history"],
    },
  },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  // Browser tests and benchmarks hold functions that run in the page.
  {
    files: ["tests/{browser,package,webkit}/**/*.js", "bench/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
  // Emscripten pastes these into the module that it generates.
  {
    files: ["web/**/*.js"],
    languageOptions: {
      globals: { Module: "readonly", specialHTMLTargets: "readonly", addToLibrary: "readonly" },
    },
  },
);
