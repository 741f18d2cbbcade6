/** The ways in which the agent can reach the archive. Tidemark's text names only those given. */
export interface Routes {
  /** The name of a recall tool. */
  tool?: string | undefined;
  /** A shell command that takes search words or a handle, such as `tidemark recall`. */
  command?: string | undefined;
  /** A local file that holds the whole conversation. */
  file?: string | undefined;
}

/** The routes as an instruction to the agent, or nothing where there are none. */
export function describeRoutes({ tool, command, file }: Routes): string {
  return [
    tool && `call the ${tool} tool with search words or a handle`,
    command && `run \`${command} <search words or handle>\``,
    file && `read or grep ${file}`,
  ]
    .filter(Boolean)
    .join(", or ");
}
