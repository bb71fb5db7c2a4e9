/** All four players' orders on one screen: the defence, and the moves before a kick. */

import { playerOf } from "../lookup";
import type { Mark } from "../pitch/marks";
import type { Action, Order, Player, Point, Test } from "../types";
import { Decision, type Offer, type Spot } from "./decision.svelte";

const ordersOf = (action: Action | null | undefined) => action?.orders ?? [];

export class Orders extends Decision {
  #pointed = $state<string | null>(null);
  /** Once a player is put down, the pointer no longer carries his ghost about. */
  #putDown = false;

  get #controls() {
    return this.table.controls.orders!;
  }

  get #defending(): boolean {
    return this.table.prompt.kind === "defence";
  }

  #defender(id: string | null | undefined) {
    return this.#controls.defenders.find(({ player }) => player === id);
  }

  #orderFor(id: string | null): Order | undefined {
    return ordersOf(this.armed).find(({ player }) => player === id);
  }

  begin(): void {
    this.armed = this.table.controls.suggestion;
    void this.look(this.armed!);
  }

  get focus(): number {
    const { board } = this.table;
    const xs = this.#controls.defenders.map(({ player }) => this.at(player)[0]);
    const [ball] = board.ball.at ?? board.template!;
    return (ball + (Math.min(...xs) + Math.max(...xs)) / 2) / 2;
  }

  get placing(): boolean {
    return !!this.#defender(this.selected)?.reach;
  }

  get advice(): string {
    const { say } = this.table;
    if (!this.selected) return say("takkure-page-advice-orders");
    return say("takkure-page-advice-order", { player: this.selected });
  }

  /** The tackle or steal of the defender who is pointed at or picked. */
  get test(): Test | null {
    const { challenges = [], next = [] } = this.seen ?? {};
    const tests = [...challenges.map(({ test }) => test), ...next.flatMap(({ rivals }) => rivals)];
    return tests.find((test) => test?.player === (this.#pointed ?? this.selected)) ?? null;
  }

  get figure() {
    const player = this.#pointed ?? this.selected;
    const { figure, answer } = this.seen?.challenges.find((one) => one.player === player) ?? {};
    if (!figure) return null;
    const params = { meaning: figure.meaning, player, answer: answer ? this.word(answer) : "" };
    return { label: this.table.say("takkure-chance", params), chance: figure.chance };
  }

  placesOf(player: Player): Point[] {
    return [...super.placesOf(player), ...(this.#orderFor(player.id)?.path?.slice(-1) ?? [])];
  }

  draggable({ id }: Player): boolean {
    return !!this.#defender(id)?.reach;
  }

  select(player: Player): void {
    super.select(player);
    this.#putDown = false;
  }

  cancel(): void {
    this.selected = this.holding = this.refusal = null;
    this.inTurn(() => this.look(this.armed!));
  }

  /** The plan with one order changed. Orders keep their places, since each walks round the last. */
  #with(order: Order): Action {
    const orders = ordersOf(this.armed).map((old) => (old.player === order.player ? order : old));
    if (!orders.includes(order)) orders.push(order);
    return { kind: "orders", orders: orders.filter((one) => one.do !== "none") };
  }

  /** With no path, a tackle or a steal is taken the shortest way by the server. */
  #told(player: string, kind: Order["do"]): Action {
    const old = this.#orderFor(player);
    const chases = kind === "tackle" || (kind === "steal" && !this.#controls.strip.length);
    const keeps = !chases && ["move", "press", "steal"].includes(kind);
    return this.#with({ player, do: kind, path: keeps ? old?.path : undefined });
  }

  /** The carrier stands for a tackle, a ball on the ground for a steal, and grass for a move. */
  #sent(player: string, spot: Spot): Action {
    const onBall = spot.ball || (spot.player && spot.player.id === this.table.board.ball.holder);
    if (onBall && this.#defending)
      return this.#told(player, this.#controls.strip.length ? "tackle" : "steal");
    const old = this.#orderFor(player);
    const kind = old && old.do !== "rest" ? old.do : this.#defending ? "press" : "move";
    return this.#with({ player, do: kind, to: spot.at, boost: old?.boost });
  }

  point(spot: Spot | null): void {
    this.#pointed = this.#defender(spot?.player?.id)?.player ?? null;
    if (this.placing && !this.#putDown)
      void this.follow(spot && !this.#pointed ? this.#sent(this.selected!, spot) : this.armed!);
  }

  pick(spot: Spot): void {
    const { selected } = this;
    const picked = this.#defender(spot.player?.id)?.player;
    if (picked && picked !== this.selected) this.select(spot.player!);
    else if (picked || !selected || !this.placing) this.cancel();
    else {
      this.#putDown = true;
      this.propose(() => this.#sent(selected, spot), "proposes");
    }
  }

  get offers(): Offer[] {
    const { controls, say, hint } = this.table;
    const defender = this.#defender(this.selected);
    const option = (id: string, plan: () => Action, more: Partial<Offer>): Offer => ({
      id,
      label: "",
      run: () => this.propose(plan, "proposes"),
      point: (on) => this.follow(on && !more.refusal ? plan() : this.armed!),
      ...more,
    });
    if (!defender) {
      return controls.presets.map(({ name, action }) =>
        option(name, () => action, {
          label: say("takkure-preset", { name }),
          pressed: JSON.stringify(action) === JSON.stringify(this.armed),
        }),
      );
    }
    const order = this.#orderFor(defender.player);
    const wanted = ordersOf(hint()).find(({ player }) => player === defender.player);
    const kinds = [...defender.kinds, { kind: "none", refusal: null }];
    const offers = kinds
      .filter(({ refusal }) => this.#defending || !refusal)
      .sort((one, other) => Number(!!one.refusal) - Number(!!other.refusal))
      .map(({ kind, refusal }) =>
        option(kind, () => this.#told(defender.player, kind as Order["do"]), {
          label: this.short(kind),
          glyph: kind,
          refusal,
          pressed: (order?.do ?? "none") === kind,
          hinted: wanted?.do === kind,
        }),
      );
    if (order && defender.most_boost && (order.do === "tackle" || order.do === "steal")) {
      const { boost = 0 } = order;
      const more = () => this.#with({ ...order, boost: (boost + 1) % (defender.most_boost + 1) });
      const label = say("takkure-page-boost", { boost });
      offers.unshift(option("boost", more, { label, glyph: "token", point: undefined }));
    }
    return offers;
  }

  get marks(): Mark[] {
    const { board, say } = this.table;
    const { strip: points, strip_radius: radius } = this.#controls;
    const marks: Mark[] = points.length ? [{ shape: "strip", points, radius }] : [];
    const picked = this.#defender(this.selected ?? this.#pointed);
    if (picked) {
      const at = this.at(picked.player);
      marks.push({ shape: "circle", tone: "reach", at, radius: picked.reach });
      if (points.length)
        marks.push({ shape: "circle", tone: "threat", at, radius: picked.tackle_reach });
    }
    for (const { player, do: kind, path = [] } of ordersOf(this.seen?.action ?? this.armed)) {
      const start = this.at(player);
      const at = path.at(-1) ?? start;
      if (path.length) {
        const tone = `seat-${playerOf(board, player)!.seat}`;
        marks.push(
          { shape: "path", tone, points: [start, ...path] },
          { shape: "ghost", at, player },
        );
      }
      if (kind === "press") {
        marks.push({
          shape: "circle",
          tone: "pressure",
          at,
          radius: this.#defender(player)!.pressure,
        });
      }
      const challenge = this.seen?.challenges.find((one) => one.player === player);
      const short = challenge && !challenge.test && (kind === "tackle" || !points.length);
      if (challenge?.test)
        marks.push(this.chanceTag(at, kind, challenge.figure?.chance.value, player));
      else if (kind !== "move") {
        const words = short
          ? { text: say("takkure-page-short", { kind }) }
          : { word: this.short(kind), text: "" };
        marks.push({
          shape: "tag",
          tone: short ? "threat" : "order",
          at,
          glyph: kind,
          player,
          ...words,
        });
      }
    }
    const moved = this.seen?.paths.findIndex(({ player }) => player === this.selected) ?? -1;
    const tags = this.ruler.filter(({ shape }) => shape === "tag");
    return moved < 0 ? marks : [...marks, tags[moved]];
  }
}
