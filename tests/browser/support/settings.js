/** A script for the page, which stores settings before the console reads them. */
export function withSettings(settings) {
  return `for (const [name, value] of Object.entries(${JSON.stringify(settings)}))
    localStorage.setItem("nova-console/1/settings/" + name, JSON.stringify(value))`;
}
