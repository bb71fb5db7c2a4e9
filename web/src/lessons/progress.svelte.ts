import { api } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { Stored } from "$src/lib/stored.svelte";

const completed = new Stored<string[]>("lessons", []);

export const progress = {
  has: (game: string, id: string): boolean => completed.value.includes(`${game}/${id}`),

  add(game: string, id: string): void {
    if (!progress.has(game, id)) completed.value = [...completed.value, `${game}/${id}`];
  },
};

export function lessonsPath(game: string): string {
  return `/api/games/${encodeURIComponent(game)}/lessons`;
}

export function listLessons(game: string): Promise<Schemas["LessonInfo"][]> {
  return api(lessonsPath(game));
}
