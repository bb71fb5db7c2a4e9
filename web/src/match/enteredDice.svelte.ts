/** The faces of a roll of real dice, as they are tapped or typed and before they are sent. */
export class EnteredDice {
  readonly sides: number;
  faces: (number | null)[];
  /** The die that the next face goes to. Null once every die has one. */
  selected = $state<number | null>(0);
  /** Why the last input was not taken. */
  problem = $state.raw<{ code: string; params: { face: number; sides: number } } | null>(null);

  /** The die just typed, while another digit could still belong to it, as the 2 of 12 does. */
  #unfinished: number | null = null;

  constructor(count: number, sides: number) {
    this.sides = sides;
    this.faces = $state(Array(count).fill(null));
  }

  get empty(): boolean {
    return this.faces.every((face) => face === null);
  }

  /** The whole roll, or null while a die is missing. */
  get roll(): number[] | null {
    return this.faces.every((face) => face !== null) ? [...this.faces] : null;
  }

  select(index: number): void {
    this.endNumber();
    this.selected = Math.max(0, Math.min(index, this.faces.length - 1));
  }

  /** Moves the selection by a die. */
  step(by: -1 | 1): void {
    this.select((this.selected ?? this.faces.length) + by);
  }

  /** A lone die is simply replaced. Gives the die that took the face, if any did. */
  enter(face: number): number | null {
    this.endNumber();
    const index = this.faces.length === 1 ? 0 : this.selected;
    if (index === null) return this.#refuse("page-dice-all-entered", face);
    if (face < 1 || face > this.sides) {
      this.#clear(index);
      return this.#refuse("page-dice-no-such-face", face);
    }
    this.faces[index] = face;
    const missing = this.faces.indexOf(null);
    this.selected = missing < 0 ? null : missing;
    return index;
  }

  type(digit: number): void {
    const last = this.#unfinished;
    // A d10 shows its ten as a 0.
    let face = digit === 0 && this.sides >= 10 ? 10 : digit;
    if (last !== null) {
      const joined = this.faces[last]! * 10 + digit;
      // Too high a number starts the next die. With none left, it is a mistake in this one.
      if (joined <= this.sides || this.selected === null) [this.selected, face] = [last, joined];
    }
    const index = this.enter(face);
    if (face * 10 <= this.sides) this.#unfinished = index;
  }

  /** The next digit starts another die. */
  endNumber(): void {
    this.#unfinished = this.problem = null;
  }

  /** Clears the selected die or, if that is blank, the last one entered before it. */
  erase(): void {
    this.endNumber();
    const upTo = this.selected ?? this.faces.length;
    const index = this.faces.findLastIndex((face, place) => face !== null && place <= upTo);
    if (index >= 0) this.#clear(index);
  }

  #clear(index: number): void {
    this.faces[index] = null;
    this.selected = index;
  }

  #refuse(code: string, face: number): null {
    this.problem = { code, params: { face, sides: this.sides } };
    return null;
  }
}
