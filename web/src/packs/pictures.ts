import { getContext, setContext } from "svelte";
import { address } from "$src/api/client";

/** The hash of each picture that a pack gives, by section and entry. */
export type Pictures = Record<string, Record<string, string>>;

const KEY = Symbol();

export const pictureAddress = (hash: string): string => address(`/api/pictures/${hash}`).href;

/** Every `Picture` below the calling component shows these. */
export function providePictures(pictures: () => Pictures | undefined): void {
  setContext(KEY, pictures);
}

/** A lookup of the address of an entry's picture, for an SVG `<image>`. */
export function usePictures(): (section: string, id: string) => string | undefined {
  const pictures = getContext<(() => Pictures | undefined) | undefined>(KEY);
  return (section, id) => {
    const hash = pictures?.()?.[section]?.[id];
    return typeof hash === "string" ? pictureAddress(hash) : undefined;
  };
}
