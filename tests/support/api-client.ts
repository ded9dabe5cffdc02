import { io } from 'socket.io-client';

/** The headers by which the server knows the app, of this release or an earlier one. */
export const AS_APP = {
  'user-agent': 'Mozilla/5.0 (Linux; Android 10)',
  'accept-language': 'en-US',
};

/** Calls the API over real HTTP, as a guest or with a token. No status makes it throw. */
export function apiClient(origin: () => string, token?: string) {
  async function call(method: string, path: string, body?: unknown, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(`${origin()}/api${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const json = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : {};
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: json,
      data: json.data,
    };
  }

  return {
    call,
    get: (path, headers?) => call('GET', path, undefined, headers),
    post: (path, body?, headers?) => call('POST', path, body, headers),
    put: (path, body?, headers?) => call('PUT', path, body, headers),
    patch: (path, body?, headers?) => call('PATCH', path, body, headers),
    delete: (path, body?, headers?) => call('DELETE', path, body, headers),
  };
}

/** A connected socket that remembers what it heard: `heard('new_message')` lists the payloads. */
export async function connectSocket(
  origin: string,
  namespace: string,
  token?: string,
  options = {},
) {
  const socket = io(origin + namespace, {
    auth: { token },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  const events = [];
  socket.onAny((name, payload, place) => events.push({ name, payload, place }));
  await new Promise((resolve, reject) =>
    socket.once('connect', resolve).once('connect_error', reject),
  );
  return Object.assign(socket, {
    events,
    heard: (name) => events.filter((event) => event.name === name).map((event) => event.payload),
    next: (name) => new Promise((resolve) => socket.once(name, resolve)),
  });
}
