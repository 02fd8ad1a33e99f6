const KEY = "gridhall.v1.theme";

/** Applies the saved choice, or else the system's. Runs before the first paint, so that nothing flashes. */
export function applyTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    document.documentElement.dataset.theme = saved() ?? (system.matches ? "dark" : "light");
  };
  apply();
  system.addEventListener("change", apply);
  addEventListener("storage", apply);
  addEventListener("pageshow", apply);
}

function saved(): string | undefined {
  try {
    const theme: unknown = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return theme === "dark" || theme === "light" ? theme : undefined;
  } catch {
    return undefined;
  }
}
