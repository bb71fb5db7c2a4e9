import { api } from "$src/api/client";
import type { Details, Schemas } from "$src/api/types";
import type { Action } from "$src/games/contract";
import { notify, overlay, report } from "$src/lib/overlay.svelte";
import { Refused } from "$src/lib/refusal";
import { StorageItem } from "$src/lib/storage";
import { Playback } from "$src/stage/playback.svelte";
import { previewer } from "$src/stage/previewer";
import { lessonsPath, progress } from "./progress.svelte";

type State = Schemas["LessonState"];

/** An action where the lesson asked for one, and null where the learner read on. */
type Reply = Action | null;

/** Where he is in the lesson that is open, for a reload to find. A finished one starts anew. */
const NOWHERE = { lesson: "", replies: [] as Reply[] };
const place = new StorageItem("lesson-place", NOWHERE);

/** A lesson in progress. The server keeps nothing: the replies so far are all its state. */
export class Lesson {
  readonly game: string;
  readonly id: string;
  readonly playback: Playback;

  now = $state.raw() as State;
  details = $state.raw() as Details;
  replies = $state.raw<Reply[]>([]);
  sending = $state(false);

  #preview: (action: Action) => Promise<unknown> = async () => null;

  private constructor(game: string, id: string) {
    this.game = game;
    this.id = id;
    this.playback = new Playback(game);
  }

  static async open(game: string, id: string): Promise<Lesson> {
    const lesson = new Lesson(game, id);
    const last = place.read().value;
    await lesson.#load(last.lesson === `${game}/${id}` ? last.replies : []).catch((error) => {
      // A newer release may have changed the lesson.
      if (error instanceof Refused && error.status === 409) return lesson.#load([]);
      throw error;
    });
    return lesson;
  }

  close(): void {
    this.playback.pause();
    place.write(NOWHERE);
  }

  /** False if it was not what the lesson asked for, which the learner has then been told. */
  reply = (reply: Reply): Promise<boolean> => this.#go([...this.replies, reply]);

  preview = (action: Action): Promise<unknown> => this.#preview(action);

  back(): Promise<boolean> {
    return this.#go(this.replies.slice(0, -1));
  }

  async #go(replies: Reply[]): Promise<boolean> {
    if (this.sending) return false;
    this.sending = true;
    overlay.dismiss();
    try {
      await this.#load(replies);
      return true;
    } catch (error) {
      report(error);
      return false;
    } finally {
      this.sending = false;
    }
  }

  async #load(replies: Reply[]): Promise<void> {
    const path = `${lessonsPath(this.game)}/${encodeURIComponent(this.id)}`;
    const onward = !!this.now && replies.length > this.replies.length;
    const cursor = onward ? this.now.snapshot.cursor : null;
    const next = await api<State>(path, { body: { replies, cursor } });
    const { details, events, events_from } = next.snapshot;
    this.details ??= details!;
    this.now = next;
    this.replies = replies;
    place.write(next.complete ? NOWHERE : { lesson: `${this.game}/${this.id}`, replies });
    if (onward && next.adjusted) notify({ code: "page-lesson-adjusted" });
    this.#preview = previewer(`${path}/preview`, { body: { replies } });
    this.playback.splice(events_from, events);
    if (onward) this.playback.play();
    else this.playback.skip();
    if (next.complete) progress.add(this.game, this.id);
  }
}
