import axe from "axe-core";
import assert from "node:assert/strict";

/** The usual rules, and WCAG 2.2's on the size of targets. */
const OPTIONS = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };

export async function assertNoViolation({ page }, state) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate((options) => window.axe.run(options), OPTIONS);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${state}: ${id} at ${target}. ${failureSummary}`),
  );
  assert.deepEqual(found, []);
  assert.ok(passes.length > 5, `${state}: axe found something to check`);
}
