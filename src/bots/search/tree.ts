// What rollouts have shown of the choices that they meet again and again, so that later ones choose better (PUCT).
// A node is what its mover can see, and never the world. But the viewer's hand is the same in every world, so rivals
// in the tree come to play as if they knew it, which errs on the safe side.
import { type Action, offersChoice } from "../../rules/action.ts";
import { countUnseen } from "../../rules/counts.ts";
import { informationKey } from "../../rules/keys.ts";
import { handAt, type Position } from "../../rules/position.ts";
import { LEARNED, STRANGER, type Styles } from "../belief/styles.ts";
import type { Policy } from "./models.ts";

/** How far the policy's liking for an action counts against what its rollouts have shown. */
const CURIOSITY = 0.5;
/** The policy is sharp, and the tree is there to find where it is wrong. */
const TEMPERATURE = 1.5;
/** An action that has not been tried is taken to be this much worse than its node. */
const UNTRIED = 0.05;
/** Passing a known node costs about this share of a run of a network. */
const PASSING = 0.1;

interface Edge {
  action: Action;
  prior: number;
  visits: number;
  total: number;
}

interface Node {
  seat: number;
  edges: Edge[];
  visits: number;
  total: number;
  /** The edge that the rollout under way has taken. */
  taken: Edge;
}

export class Tree {
  /** The rollout under way has met only known nodes. */
  descending = false;
  work = 0;
  private readonly nodes = new Map<number, Node>();
  private readonly path: Node[] = [];
  private readonly policy: Policy;
  private readonly viewer: number;
  private readonly certain: boolean;

  /** `certain`: there is only one world. */
  constructor(policy: Policy, viewer: number, certain: boolean) {
    this.policy = policy;
    this.viewer = viewer;
    this.certain = certain;
  }

  /** Whether the choice is the tree's. A hand that differs from world to world would never meet its nodes again. */
  covers(position: Position, seat: number, styles: Styles): boolean {
    if (!this.descending || styles[seat] !== LEARNED) return false;
    if (seat === position.turn && !offersChoice(position)) return false;
    return seat === this.viewer || this.certain || countUnseen(position, handAt(seat)) === 0;
  }

  action(position: Position, seat: number, styles: Styles): Action {
    let table = 0;
    for (let each = 0; each < position.players; each++) table = table * (STRANGER + 1) + styles[each];
    const key = informationKey(position, seat, table);
    let node = this.nodes.get(key);
    this.work += node ? PASSING : 1;
    if (node) node.taken = mostPromising(node);
    else {
      node = this.newNode(position, seat, styles);
      this.nodes.set(key, node);
      this.descending = false;
    }
    this.path.push(node);
    return node.taken.action;
  }

  /** Ends a rollout, with each seat's chance. */
  learn(chances: Float64Array): void {
    for (let node = this.path.pop(); node; node = this.path.pop()) {
      node.visits++;
      node.taken.visits++;
      node.total += chances[node.seat];
      node.taken.total += chances[node.seat];
    }
  }

  private newNode(position: Position, seat: number, styles: Styles): Node {
    const { count, actions, probabilities } = this.policy.distribution(position, seat, styles, TEMPERATURE);
    const edges: Edge[] = [];
    let favourite = 0;
    for (let index = 0; index < count; index++) {
      edges.push({ action: actions[index], prior: probabilities[index], visits: 0, total: 0 });
      if (probabilities[index] > probabilities[favourite]) favourite = index;
    }
    return { seat, edges, visits: 0, total: 0, taken: edges[favourite] };
  }
}

function mostPromising({ edges, visits, total }: Node): Edge {
  const mean = total / visits;
  const curiosity = CURIOSITY * Math.sqrt(visits);
  let best = edges[0];
  let bestScore = -1;
  for (const edge of edges) {
    const score = (edge.total + mean - (edge.visits === 0 ? UNTRIED : 0) + curiosity * edge.prior) / (edge.visits + 1);
    if (score > bestScore) {
      best = edge;
      bestScore = score;
    }
  }
  return best;
}
