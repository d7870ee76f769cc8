/** Collects page errors, console errors and requests to other hosts. Returns a function that stops and lists them. */
export function watchForFaults(context) {
  const faults = [];
  const listeners = Object.entries({
    weberror(error) {
      faults.push(`page error: ${error.error().message}`);
    },
    console(message) {
      // Go writes a panic with console.log.
      if (message.type() === "error" || message.text().startsWith("panic")) faults.push(`console: ${message.text()}`);
    },
    request(request) {
      const { hostname } = new URL(request.url().replace(/^blob:/, ""));
      if (!["127.0.0.1", "localhost"].includes(hostname)) faults.push(`request: ${request.url()}`);
    },
  });
  for (const [event, listener] of listeners) context.on(event, listener);
  return () => {
    for (const [event, listener] of listeners) context.off(event, listener);
    return faults;
  };
}
