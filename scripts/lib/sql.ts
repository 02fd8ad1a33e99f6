/** `wrangler d1 execute` takes no parameters, so values go in as quoted literals. */
export function sql(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  const literals = values.map((value) => (typeof value === "number" ? value : `'${value.replaceAll("'", "''")}'`));
  return String.raw({ raw: parts }, ...literals).trim();
}
