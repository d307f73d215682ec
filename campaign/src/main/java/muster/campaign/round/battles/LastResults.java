package muster.campaign.round.battles;

import java.util.List;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Engagement;
import muster.campaign.state.Ledger;
import muster.campaign.state.battles.BattleKey;
import muster.game.Citation;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.ServerCommand;
import muster.game.Topics;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/** The challenges that are open as a year ends. Only a battle knows whether it has a report, so each is asked. */
public final class LastResults {
    private LastResults() {}

    /** Asks those that haven't been asked, and says whether the year must wait. */
    public static boolean call(Draft<Campaign> draft) {
        List<BattleKey> open = draft.play().battles().unsettled().stream()
                .filter(battle -> !battle.called())
                .map(Engagement::key)
                .toList();
        if (draft.uses(RuleChange.YEAR_WAITS_FOR_RESULTS) && !open.isEmpty()) {
            draft.emit(new ResultsCalled(open));
        }
        return draft.play().battles().holdYear();
    }

    @Doc("No result was reported in a challenge by the year's end. It cites the battle's entry that says so.")
    public record DropBattle(BattleKey battle, Citation cause) implements CampaignCommand, ServerCommand {
        @Override
        public void decide(Draft<Campaign> draft) {
            Refusal.unless(
                    Frozen.any(
                            draft.play().battles().awaited(), open -> open.key().equals(battle)),
                    "no-such-battle",
                    "The campaign awaits no battle '" + battle + "'.");
            draft.emit(new Openings.BattleAnnulled(battle));
        }
    }

    @Doc(
            "The year's last round is over with these challenges open. It waits for those that have a result reported, and annuls the rest.")
    @News(2)
    public record ResultsCalled(List<BattleKey> battles) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            Ledger ledger = campaign.battles();
            for (BattleKey battle : battles) {
                ledger = ledger.with(ledger.get(battle).calledFor());
            }
            return campaign.with(ledger);
        }

        @Override
        public Topics topics() {
            return Topics.until("round");
        }

        @Override
        public String summary(Campaign campaign) {
            return "The last round is over. Results that have been reported may still be confirmed, and battles with none are annulled.";
        }
    }
}
