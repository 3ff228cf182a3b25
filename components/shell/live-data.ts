/** Every query whose key starts with this is fetched again when the server says that something changed. */
export const LIVE = "live";

export async function fetchLive<T>(url: string, signal?: AbortSignal): Promise<T> {
  const response = await fetch(url, { signal });
  // The page sends whoever has been signed out to sign in, and back here afterwards.
  if (response.status === 401) location.reload();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return (await response.json()) as T;
}
