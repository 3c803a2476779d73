/** An error in the user's arguments or files. The command prints its message, with no stack trace. */
export class CliError extends Error {}
