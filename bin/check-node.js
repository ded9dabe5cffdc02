/** The versions that Vite builds with, as `engines` in package.json gives them. */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

export function checkNode() {
  if (isSupportedNode(process.versions.node)) return;
  console.error(
    `Joutia needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}. Node 24 is recommended.`,
  );
  process.exit(1);
}
