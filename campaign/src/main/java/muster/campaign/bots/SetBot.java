package muster.campaign.bots;

import java.util.List;
import java.util.Optional;
import muster.campaign.Campaign;
import muster.campaign.CampaignCommand;
import muster.campaign.CampaignEvent;
import muster.campaign.Country;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;

@Doc("Hands a country to the server, or takes it back. That country or the umpire may send it.")
public record SetBot(Seat country, boolean bot) implements CampaignCommand {
    @Override
    public void decide(Draft<Campaign> draft) {
        check(draft.play(), draft.seat());
        draft.emit(new BotSet(country, bot));
    }

    /** A campaign that has paused for want of players is mended with this. */
    @Override
    public boolean stoppedByPause() {
        return false;
    }

    private void check(Campaign campaign, Seat seat) {
        if (!seat.equals(country) && !seat.equals(Seat.UMPIRE)) {
            throw Refusal.notYours("Only that country or the umpire may hand it to a bot, or take it back.");
        }
        campaign.country(country);
        Country handed = campaign.player(country);
        Refusal.unless(
                handed.bot() != bot,
                "no-change",
                handed.name() + " is already played by a " + (bot ? "bot." : "human."));
        boolean lastHuman =
                bot && campaign.countries().stream().filter(Country::human).count() == 1;
        Refusal.unless(
                !lastHuman || campaign.charter().years() != null,
                "last-human",
                "Bots alone play to the last year, and this campaign has none. Use 'end-game' to stop.");
    }

    public static Optional<Action> offer(Campaign campaign, Seat seat) {
        List<Country> countries = campaign.active().stream()
                .filter(held -> Refusal.passes(() -> new SetBot(held.id(), !held.bot()).check(campaign, seat)))
                .toList();
        return countries.stream()
                .findFirst()
                .map(first -> Form.of(new SetBot(first.id(), !first.bot()))
                        .oneOf("country", Choice.of(countries, Country::id, Country::name)))
                .map(form -> Action.of("Hand a country to a bot, or take it back", form)
                        .in(Action.Group.DESK));
    }

    @Doc("A country was handed to the server, or taken back.")
    public record BotSet(Seat country, boolean bot) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.changeCountry(country, held -> held.playedBy(bot, 0));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + (bot ? " was handed to a bot." : " was taken back from the bot.");
        }
    }
}
