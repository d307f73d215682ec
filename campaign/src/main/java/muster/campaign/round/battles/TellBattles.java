package muster.campaign.round.battles;

import java.util.List;
import java.util.function.Function;
import muster.campaign.state.Campaign;
import muster.campaign.state.RerunCommand;
import muster.campaign.state.battles.BattleKey;
import muster.game.Audience;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.desk.Desk;
import muster.game.form.Doc;
import muster.game.form.Words;

@Doc("A rerun leaves its battles' logs alone, but for what this asks. The server sends it.")
public record TellBattles(List<BattleErrand> errands) implements RerunCommand {
    @Doc(
            "`restage` gives a battle other armies, `dice` settles it, `reopen` undoes its end, and `note` tells it the result that counts.")
    public enum Errand {
        CREATE,
        RESTAGE,
        DICE,
        ANNUL,
        REOPEN,
        NOTE
    }

    @Doc("What one battle is to do.")
    public record BattleErrand(BattleKey battle, Errand errand) {}

    @Override
    public void carryOut(Draft<Campaign> draft) {
        draft.emit(new BattlesTold(errands), Audience.NOBODY);
    }

    @Doc("A rerun brought some battles' logs into line. Secret until the year ends.")
    @News(0)
    public record BattlesTold(List<BattleErrand> errands) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk;
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The rerun brought "
                    + Words.count(
                            (int) errands.stream()
                                    .map(BattleErrand::battle)
                                    .distinct()
                                    .count(),
                            "battle") + " into line.";
        }
    }
}
