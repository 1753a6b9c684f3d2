// This and the two commands that import it keep to what Node 12 can parse, which has no top-level
// `await` and no `?.`. Ubuntu 22.04 still installs that version.

/** One sentence if this Node is outside `engines` in package.json. */
export function complaintAboutNode(version: string): string | undefined {
  const [major, minor] = version.split('.').map(Number);
  const isNewEnough = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
  if (isNewEnough) return undefined;
  return `Wuzi needs Node 20.19, or 22.12 or later, and this is Node ${version}: get a newer one from nodejs.org.`;
}

/** An old Node fails obscurely as it loads a newer module, so call this before importing any. */
export function exitIfNodeIsOld(): void {
  const complaint = complaintAboutNode(process.versions.node);
  if (!complaint) return;
  console.error(`error: ${complaint}`);
  process.exit(1);
}
