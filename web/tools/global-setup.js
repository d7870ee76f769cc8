import { serveSite } from "./server.js";

/** Starts one server for the whole test run, and returns what stops it. */
export default async function globalSetup() {
  const server = await serveSite();
  process.env.PLAVIZ_URL = server.url; // the workers read it when they load the configuration
  return server.stop;
}
