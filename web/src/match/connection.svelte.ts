import { SvelteMap } from "svelte/reactivity";
import { address } from "$src/api/client";
import type { Command, Schemas, Snapshot } from "$src/api/types";
import { Refused, type Coded } from "$src/lib/refusal";
import { randomId } from "$src/lib/storage";
import { matchPath } from "$src/lobby/seatTokens.svelte";

const GONE = 4404;
const PING_EVERY = 20_000;
const PATIENCE = 5000;

interface Pending {
  command: Command;
  resolve: () => void;
  reject: (refusal: Refused) => void;
}

/** A match's socket. It reconnects by itself, and resends what was never acknowledged. */
export class Connection {
  /** False from a drop until the next snapshot. */
  up = $state(true);
  /** Why the server will have no more of this token. */
  ended = $state.raw<Coded | null>(null);

  #url: URL;
  #token: string;
  #onsnapshot: (snapshot: Snapshot, serverTime: number) => void;
  #socket: WebSocket | undefined;
  #seat: number | undefined;
  #cursor: string | undefined;
  #pending = new SvelteMap<string, Pending>();
  #lastError: Coded | undefined;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #listening = new AbortController();

  constructor(
    id: string,
    token: string,
    onsnapshot: (snapshot: Snapshot, serverTime: number) => void,
  ) {
    this.#url = address(matchPath(id, "/socket"));
    this.#url.protocol = this.#url.protocol.replace("http", "ws");
    this.#token = token;
    this.#onsnapshot = onsnapshot;
    // A phone that slept may hold a socket that looks open and is not.
    const wake = () => !document.hidden && !this.ended && this.#probe();
    document.addEventListener("visibilitychange", wake, this.#listening);
    addEventListener("online", wake, this.#listening);
    this.#connect();
  }

  /** At a shared screen: see, and act, as this seat from now on. */
  view(seat: number): void {
    if (seat === this.#seat) return;
    this.#seat = seat;
    this.#hello();
  }

  /** Resolves once the server has stored it. Its key makes resending safe. */
  send(command: Command): Promise<void> {
    const key = randomId();
    return new Promise((resolve, reject) => {
      this.#pending.set(key, { command, resolve, reject });
      this.#write({ ...command, key });
      if (this.up) this.#after(PATIENCE, () => this.#probe());
    });
  }

  close(): void {
    this.#listening.abort();
    this.#hangUp();
  }

  #connect(): void {
    this.#hangUp();
    const socket = (this.#socket = new WebSocket(this.#url));
    this.#after(2 * PATIENCE, () => this.#dropped());
    socket.onopen = () => {
      this.#hello();
      for (const [key, { command }] of this.#pending) this.#write({ ...command, key });
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code !== GONE) return this.#dropped();
      this.close();
      this.ended = this.#lastError ?? { code: "page-match-gone" };
    };
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #dropped(): void {
    this.#hangUp();
    this.up = false;
    // Jitter, so that a restarted server does not get every page back at once.
    const wait = Math.min(250 * 1.5 ** this.#failures++, 5000) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#connect());
  }

  #probe(): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#connect();
    this.#write({ type: "ping" });
    this.#after(PATIENCE, () => this.#dropped());
  }

  #receive(message: Schemas["ServerMessage"]): void {
    this.#after(PING_EVERY, () => this.#probe());
    if (message.type === "snapshot") {
      this.up = true;
      this.#failures = 0;
      this.#cursor = message.snapshot.cursor;
      this.#onsnapshot(message.snapshot, message.time ?? 0);
    } else if (message.type !== "pong") {
      const pending = this.#pending.get(message.key ?? "");
      this.#pending.delete(message.key ?? "");
      if (message.type === "ack") pending?.resolve();
      else if (pending) pending.reject(new Refused(message.error, message.status));
      else this.#unasked(message);
    }
  }

  /** An error that answers no command: the greeting failed, so start again. */
  #unasked({ error }: Schemas["ErrorMessage"]): void {
    this.#lastError = error;
    this.#after(PATIENCE, () => this.#dropped());
  }

  #hello(): void {
    this.#write({ type: "hello", token: this.#token, seat: this.#seat, cursor: this.#cursor });
  }

  #write(message: Schemas["ClientMessage"]): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** One timer serves for all: whatever happens next replaces it. */
  #after(delay: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}
