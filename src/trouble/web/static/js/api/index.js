/**
 * Whatever runs the tables. Every request, socket and address in the client comes from here, by
 * name, so a back end is one module that exports those names. This line chooses it, and the
 * travel edition's builder changes it to `worker.js`.
 */

export * from "./server.js";
