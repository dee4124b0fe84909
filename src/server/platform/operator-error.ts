/** A failure that whoever runs the server can mend. The command line prints its message without a stack trace. */
export class OperatorError extends Error {}
