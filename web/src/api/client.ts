import { Refused } from "$src/lib/refusal";

export interface Options {
  method?: string;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  query?: Record<string, string | number | boolean | undefined>;
  token?: string;
  signal?: AbortSignal;
}

/** Relative to the page, so that the server may live under any path. */
export function address(path: string, query: Options["query"] = {}): URL {
  const url = new URL(`.${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

/** A successful response, or else a `Refused`. It is a POST if it has a body. */
export async function request(path: string, options: Options = {}): Promise<Response> {
  const { body, token, signal } = options;
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const file = body instanceof Blob;
  if (body !== undefined) {
    headers.set("Content-Type", file ? "application/octet-stream" : "application/json");
  }
  const response = await fetch(address(path, options.query), {
    method: options.method ?? (body === undefined ? "GET" : "POST"),
    body: file ? body : JSON.stringify(body),
    headers,
    signal,
  }).catch(() => {
    throw new Refused({ code: "page-offline" });
  });
  if (response.ok) return response;
  const { status } = response;
  const refusal = await response.json().catch(() => null);
  throw new Refused(
    refusal?.code ? refusal : { code: "page-server-error", params: { status: String(status) } },
    status,
  );
}

export async function api<T>(path: string, options: Options = {}): Promise<T> {
  const response = await request(path, options);
  if (response.status === 204) return undefined as T;
  return response.json().catch(() => {
    throw new Refused({ code: "page-offline" });
  });
}
