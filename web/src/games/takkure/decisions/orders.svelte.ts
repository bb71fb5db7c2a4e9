/** All four players' orders on one screen: the defence, and the moves before a kick. */

import { playerOf } from "../lookup";
import type { Mark } from "../pitch/marks";
import type { Action, Order, Player, Test } from "../types";
import type { Offer, Spot } from "./decision.svelte";
import { Draft } from "./draft.svelte";

const ordersOf = (action: Action | null | undefined) => action?.orders ?? [];

export class Orders extends Draft {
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
    return ordersOf(this.draft).find(({ player }) => player === id);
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

  get figures() {
    const player = this.#pointed ?? this.selected;
    const { figure, answer } = this.seen?.challenges.find((one) => one.player === player) ?? {};
    if (!figure) return [];
    const params = { meaning: figure.meaning, player, answer: answer ? this.word(answer) : "" };
    return [{ label: this.table.say("takkure-chance", params), chance: figure.chance }];
  }

  draggable({ id }: Player): boolean {
    return !!this.#defender(id)?.reach;
  }

  select(player: Player): void {
    if (player.id !== this.selected) this.#putDown = false;
    super.select(player);
  }

  /** The plan with one order changed. Orders keep their places, since each walks round the last. */
  #with(order: Order): Action {
    const orders = ordersOf(this.draft).map((old) => (old.player === order.player ? order : old));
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
    if (!this.placing) return;
    const carried = spot && !this.#pointed && (spot.dragged || !this.#putDown);
    void this.previews.follow(carried ? this.#sent(this.selected!, spot) : this.draft);
  }

  pick(spot: Spot): void {
    const { selected } = this;
    if (this.#defender(spot.player?.id)) this.select(spot.player!);
    else if (selected && this.placing) {
      this.#putDown = true;
      this.change(() => this.#sent(selected, spot));
    }
  }

  get offers(): Offer[] {
    const { say, hint } = this.table;
    const defender = this.#defender(this.selected);
    if (!defender) return [...this.presets, ...this.roster(this.#controls.defenders)];
    const option = (id: string, plan: () => Action, more: Partial<Offer>): Offer => ({
      id,
      label: "",
      run: () => this.change(plan),
      point: (on) => this.previews.follow(on && !more.refusal ? plan() : this.draft),
      ...more,
    });
    const order = this.#orderFor(defender.player);
    const wanted = ordersOf(hint()).find(({ player }) => player === defender.player);
    const kinds = [...defender.kinds, { kind: "none", refusal: null }];
    const offers = kinds
      .filter(({ refusal }) => this.#defending || !refusal)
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
      offers.push(option("boost", more, { label, glyph: "token", point: undefined }));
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
    for (const { player, do: kind, path = [] } of ordersOf(this.seen?.action ?? this.draft)) {
      const start = this.at(player);
      const at = path.at(-1) ?? start;
      if (path.length) {
        const tone = `seat-${playerOf(board, player)!.seat}`;
        marks.push(
          { shape: "path", tone, points: [start, ...path] },
          { shape: "ghost", at, player, grip: true },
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
      if (challenge?.test) marks.push(this.chanceTag(player, kind, challenge.figure?.chance.value));
      else if (kind !== "move") {
        const words = short
          ? { text: say("takkure-page-short", { kind }) }
          : { word: kind === "press" ? "" : this.short(kind), text: "" };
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
