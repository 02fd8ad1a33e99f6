// Plurals, numbers, times and lists, from `Intl`.

let locale = "en";
let plurals = new Intl.PluralRules(locale);
/** A format takes far longer to make than to use. */
const numberFormats = new Map<string, Intl.NumberFormat>();

export function setLocale(tag: string): void {
  // Boards, clocks and codes have the digits 0 to 9, so the sentences about them do too. Dailies are Gregorian days.
  locale = new Intl.Locale(tag, { numberingSystem: "latn", calendar: "gregory" }).toString();
  plurals = new Intl.PluralRules(locale);
  numberFormats.clear();
}

export function pluralForm(count: number): Intl.LDMLPluralRule {
  return plurals.select(count);
}

export function formatNumber(value: number, decimals: number, unit?: "percent"): string {
  const key = `${decimals} ${unit}`;
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, {
    ...(unit && { style: "unit", unit, unitDisplay: "narrow" }),
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    roundingMode: "halfEven",
    // A rating of 1500 has no separator, and a score of 12,500 has one.
    useGrouping: "min2",
  });
  numberFormats.set(key, format);
  // Rounding the exact digits, and a tie to even, gives the figures that m3lab prints.
  return format.format(value.toFixed(30) as `${number}`);
}

export function formatPercent(share: number, decimals: number): string {
  return formatNumber(100 * share, decimals, "percent");
}

/** `options` is the JSON of `Intl.DateTimeFormat`'s. */
export function formatTime(time: string, options: string): string {
  return new Date(time).toLocaleString(locale, JSON.parse(options) as Intl.DateTimeFormatOptions);
}

export function formatList(items: string[], withAnd: boolean): string {
  return new Intl.ListFormat(locale, { style: withAnd ? "long" : "narrow" }).format(items);
}
