package muster.campaign.round.deadlines;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.countries.Country;
import muster.campaign.state.events.Story;
import muster.game.Action;
import muster.game.AnyTimeCommand;
import muster.game.Draft;
import muster.game.Handover;
import muster.game.News;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Topics;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;

@Doc(
        "Hands a country to the server, or takes it back. That country or the umpire may send it. Others may propose it, and he then has seven days to object.")
public record SetBot(Seat country, boolean bot) implements CampaignCommand, AnyTimeCommand {
    @Override
    public String deed(Function<Seat, String> names) {
        return bot
                ? "hand " + names.apply(country) + " to a bot"
                : "take " + names.apply(country) + " back from its bot";
    }

    @Override
    public void decide(Draft<Campaign> draft) {
        check(draft.play(), draft.seat());
        draft.emit(new BotSet(country, bot));
    }

    @Override
    public boolean sharedWithPlayers() {
        return true;
    }

    @Override
    public Optional<Seat> absentee() {
        return bot ? Optional.of(country) : Optional.empty();
    }

    private void check(Campaign campaign, Seat seat) {
        if (!seat.equals(country) && !seat.equals(Seat.UMPIRE)) {
            throw Refusal.notYours(
                    "Only that country or the umpire may hand it to a bot, or take it back. The other players may propose it.");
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
        List<Country> countries =
                Refusal.passing(campaign.active(), held -> new SetBot(held.id(), !held.bot()).check(campaign, seat));
        return countries.stream()
                .findFirst()
                .map(first -> Form.of(new SetBot(first.id(), !first.bot())).oneOf("country", Choice.of(countries)))
                .map(form -> Action.of("Hand a country to a bot, or take it back", form)
                        .in(Action.Group.DESK));
    }

    /** The example is a country whose orders the others wait for, if there is one. */
    public static Optional<Action> proposal(Campaign campaign, Seat proposer) {
        List<Country> others = Frozen.without(
                campaign.active(),
                held -> held.id().equals(proposer)
                        || !Refusal.passes(() -> new SetBot(held.id(), true).check(campaign, Seat.UMPIRE)));
        return others.stream()
                .filter(held -> campaign.uses(RuleChange.PROPOSALS_ARE_REVIEWED))
                .min(Comparator.comparing(held -> campaign.orders().sealed().containsKey(held.id())))
                .map(first -> Form.of(new SetBot(first.id(), true))
                        .oneOf("country", Choice.of(others))
                        .only("bot", true, "A bot takes over"))
                .map(form -> Action.of("Hand an absent player's country to a bot", form));
    }

    @Doc("A country was handed to the server, or taken back.")
    @News(value = 2, own = 3, of = "country")
    public record BotSet(Seat country, boolean bot) implements Story.Newsworthy, Handover {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.changeCountry(country, held -> held.playedBy(bot, 0));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.of("bot", country));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + (bot ? " was handed to a bot." : " was taken back from the bot.");
        }

        @Override
        public Optional<Story> story(Campaign campaign) {
            return Optional.of(new Story(
                    Story.Topic.CLUB,
                    bot ? "A bot took over " : "A player took back ",
                    campaign.nameOf(country),
                    ".",
                    null));
        }
    }
}
