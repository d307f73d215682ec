package muster.battle.setup;

import static java.util.Objects.requireNonNull;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Terms;
import muster.battle.result.Allies;
import muster.battle.result.Staging;
import muster.game.Citation;
import muster.game.Draft;
import muster.game.ServerCommand;
import muster.game.desk.Rewound;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("The campaign was played again, and this battle has other armies now. All its play so far is voided.")
public record RestageBattle(
        BattleSetup setup,
        Terms.Origin origin,
        Citation cause,
        @Nullable Allies allies,
        @Nullable Staging staging) implements BattleCommand, ServerCommand {
    public static RestageBattle as(CreateBattle create) {
        return new RestageBattle(
                create.setup(),
                requireNonNull(create.origin()),
                requireNonNull(create.cause()),
                create.allies(),
                create.staging());
    }

    @Override
    public void decide(Draft<Battle> draft) {
        Checks.notEnded(draft.play());
        draft.emit(new Rewound(0, "The campaign was played again, and other armies meet here now."));
        new CreateBattle(setup, origin, cause, allies, staging).layOut(draft);
    }
}
