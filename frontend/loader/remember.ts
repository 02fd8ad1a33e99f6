/** Runs `load` once for each key. A failure is forgotten, so that the next call tries again. */
export function rememberSuccess<T>(load: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const started = new Map<string, Promise<T>>();
  return (key) => {
    let loading = started.get(key);
    if (!loading) {
      loading = load(key);
      started.set(key, loading);
      loading.catch(() => started.delete(key));
    }
    return loading;
  };
}
