import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DealerChoice, Player } from "../../table/table.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { Button } from "../ui/button.tsx";
import { DealerSelect } from "../ui/dealer-select.tsx";
import { labelOf } from "../ui/player-names.ts";

interface NextGameProps {
  players: readonly Player[];
  who: Who;
  usual?: DealerChoice;
  onDeal(dealer: DealerChoice): void;
}

export function NextGame({ players, who, usual = "lot", onDeal }: NextGameProps): JSX.Element {
  const [dealer, setDealer] = useState(usual);
  return (
    <div class="buttons next-game">
      <DealerSelect names={players.map((_, seat) => labelOf(who(seat)))} value={dealer} onChange={setDealer} />
      <Button primary onClick={() => onDeal(dealer)}>
        {text().tableScreen.nextGame}
      </Button>
    </div>
  );
}
