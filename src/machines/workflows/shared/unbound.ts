/** The body of a call that a workflow only names. Its hook binds the real one with `provide`. */
export const unbound = (): Promise<never> => Promise.reject(new Error("A workflow's call was not bound to a service."));
