// Plain JavaScript, so that the launcher can run it before anything is built. npm only warns of an old Node.
if (Number.parseInt(process.versions.node) < 26) {
  console.error(`Node ${process.versions.node} is too old; install Node 26 or later.`);
  process.exit(1);
}
