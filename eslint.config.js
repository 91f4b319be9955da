// Holds the pages to what the browsers in package.json have. There is no build step to do it.

import css from "@eslint/css";
import compat from "eslint-plugin-compat";

// Baseline counts whole years, and 2022 holds too much. So this is 2021, and what came by March
// 2022 or is a nicety that a page does well without. Anything else goes inside @supports.
const baseline = {
  available: 2021,
  allowSelectors: ["backdrop", "focus-visible", "marker"],
  allowProperties: [
    ...["accent-color", "appearance", "color-scheme", "outline"],
    ...["forced-color-adjust", "overscroll-behavior", "resize", "scrollbar-width"],
    ...["text-size-adjust", "text-wrap", "text-wrap-style", "user-select"],
  ],
  allowPropertyValues: { "align-content": ["start"], "overflow-wrap": ["anywhere"] },
};

export default [
  { ignores: [".venv", "build", "**/templates"] },
  {
    files: ["solitaire/**/{assets,static}/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    rules: {
      "compat/compat": "error",
      // These escape the plugin, which knows no types.
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name=/^aria[A-Z]/]",
          message: "Use the attribute: Firefox before 119 lacks the property.",
        },
        {
          selector: "MemberExpression[object.name=AbortSignal]",
          message: "Use timeout() from fallbacks.js.",
        },
        {
          selector: "MemberExpression[property.name=/^(show|hide|toggle)Popover$/]",
          message: "Use a dialog, as dialogs.js does.",
        },
      ],
    },
  },
  {
    files: ["solitaire/**/{assets,static}/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", baseline],
      // These escape use-baseline.
      "no-restricted-syntax": [
        "error",
        { selector: "Function[name=/light-dark|color-mix/]", message: "See base.css's themes." },
        { selector: "FeatureRange", message: "Use min- and max-: ranges need Safari 16.4." },
        {
          selector:
            "Raw[value=/light-dark|color-mix|\\d(cq|[dsl]v)[whib]/]:not(Atrule[name=supports] *)",
          message: "A variable holds a function or a unit that is too new.",
        },
      ],
    },
  },
];
