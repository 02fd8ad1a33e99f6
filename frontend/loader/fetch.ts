/** How long the server may take to begin its answer. A slow download may then take as long as it needs. */
export const PATIENCE_MS = 20_000;

export function fetchOrGiveUp(url: string, options?: RequestInit): Promise<Response> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), PATIENCE_MS);
  return fetch(url, { ...options, signal: request.signal }).finally(() => clearTimeout(timer));
}
