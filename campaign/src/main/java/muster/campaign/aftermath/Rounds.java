package muster.campaign.aftermath;

import muster.campaign.Campaign;
import muster.campaign.CampaignEvent;
import muster.campaign.Round;
import muster.campaign.Season;
import muster.campaign.Season.CampaignStage;
import muster.campaign.battles.BattleKind;
import muster.campaign.battles.Clash;
import muster.campaign.battles.Engagement;
import muster.campaign.deadlines.Deadlines;
import muster.campaign.diplomacy.Alliances;
import muster.campaign.map.Cities;
import muster.campaign.muster.Mobilise;
import muster.campaign.orders.Movement;
import muster.campaign.orders.OrderBook;
import muster.game.Beginning;
import muster.game.Draft;
import muster.game.When;
import muster.game.form.Doc;
import muster.game.form.Words;

/** A round, step by step. */
public final class Rounds {
    private Rounds() {}

    public static void start(Draft<Campaign> draft, Round round) {
        draft.emit(new RoundStarted(draft.play().year(), round));
        Alliances.takeEffect(draft);
        Deadlines.restart(draft);
    }

    /** Once the last orders are in. */
    public static void resolve(Draft<Campaign> draft) {
        Engagement.open(draft, Movement.carryOut(draft));
        if (draft.play().battles().current().isEmpty()) {
            finish(draft);
        } else {
            Deadlines.restart(draft);
        }
    }

    /** Once the last battle is settled. They are followed up as they were opened, whenever they were fought. */
    public static void finish(Draft<Campaign> draft) {
        for (Engagement battle : draft.play().battles().current()) {
            Retreats.after(draft, battle);
            takeCity(draft, battle);
        }
        Mobilise.all(draft);
        switch (draft.play().season().round()) {
            case SPRING -> start(draft, Round.SUMMER);
            case SUMMER -> start(draft, Round.AUTUMN);
            case AUTUMN -> YearEnd.reach(draft);
        }
    }

    /** An assault won with an army still standing takes the city, or sacks it if the order that opened it said so. */
    private static void takeCity(Draft<Campaign> draft, Engagement battle) {
        Campaign campaign = draft.play();
        Clash clash = battle.clash();
        boolean won = clash.kind() == BattleKind.ASSAULT && clash.attacker().equals(battle.winner());
        if (!won
                || Retreats.standing(campaign, battle, clash.attacker()).isEmpty()
                || !campaign.hostileCity(clash.attacker(), clash.place())) {
            return;
        }
        if (campaign.orders().saidSack(clash.attacker(), clash.openedBy())) {
            Cities.sack(draft, clash.place(), clash.attacker());
        } else {
            Cities.capture(draft, clash.place(), clash.attacker());
        }
    }

    @Doc("A round began, and orders are open. Garrisons are whole again.")
    public record RoundStarted(int year, Round round) implements CampaignEvent, Beginning {
        @Override
        public When begun() {
            return new When(year, Words.of(round), null, null);
        }

        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(new Season(year, round, CampaignStage.ORDERS))
                    .with(OrderBook.EMPTY)
                    .with(campaign.battles().turned())
                    .with(campaign.forces().atRest());
        }

        @Override
        public String summary(Campaign campaign) {
            return "Orders opened for the " + round + " of "
                    + campaign.charter().label(year) + ".";
        }
    }
}
