/** Calls `/api/v1` with a key: a GET without a body, a POST with one. A string body is sent as it is. */
export function apiCaller(origin: string, key: string | undefined) {
  return async (
    path: string,
    body?: unknown,
    init: { method?: string; headers?: Record<string, string> } = {},
  ) => {
    const response = await fetch(`${origin}/api/v1${path}`, {
      method: init.method ?? (body === undefined ? "GET" : "POST"),
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        "content-type": "application/json",
        ...init.headers,
      },
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      body: text && JSON.parse(text),
    };
  };
}
