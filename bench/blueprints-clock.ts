/** The CPU time that this process has used, which other work on the machine doesn't add to. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
