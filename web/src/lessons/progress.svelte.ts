import { api } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { completedLessons, send } from "$src/lib/preferences.svelte";

export const progress = {
  has: (game: string, id: string): boolean => completedLessons.value.includes(`${game}/${id}`),

  add(game: string, id: string): void {
    if (progress.has(game, id)) return;
    completedLessons.value = [...completedLessons.value, `${game}/${id}`];
    send({ lessons: [`${game}/${id}`] });
  },
};

export function lessonsPath(game: string): string {
  return `/api/games/${encodeURIComponent(game)}/lessons`;
}

export function listLessons(game: string): Promise<Schemas["LessonInfo"][]> {
  return api(lessonsPath(game));
}
