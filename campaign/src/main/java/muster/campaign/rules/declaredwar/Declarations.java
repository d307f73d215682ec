package muster.campaign.rules.declaredwar;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import muster.battle.Checks;
import muster.campaign.round.corrections.BookChanges;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.events.CountryEvent;
import muster.campaign.state.events.Story;
import muster.campaign.state.hooks.Deed;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.queries.Territory;
import muster.campaign.state.queries.Turns;
import muster.game.Action;
import muster.game.Change;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.Topics;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;

/** How a war begins. */
public final class Declarations {

    private Declarations() {}

    /** A bot takes on no more. */
    private static final int BOTS_WARS = 2;

    static boolean mayFight(Campaign campaign, Seat one, Seat other) {
        return campaign.country(one).active()
                && campaign.country(other).active()
                && !Diplomacy.friends(campaign, one, other)
                && !Diplomacy.oneFamily(campaign, one, other);
    }

    /** As the countries that declared are about to move. */
    static void reveal(Draft<Campaign> draft) {
        List<Seat> movers = Turns.movers(draft.play());
        boolean notice = DeclaredWar.settings(draft.play()).notice();
        for (Wars.Tie plan : Wars.of(draft.play(), Wars.TieKind.PLANNED)) {
            if (movers.contains(plan.from()) && Wars.has(draft.play(), Wars.TieKind.PLANNED, plan.from(), plan.to())) {
                if (mayFight(draft.play(), plan.from(), plan.to())) {
                    draft.emit(new WarDeclared(plan.from(), plan.to(), notice));
                } else {
                    draft.confide(plan.from(), new DeclarationDropped(plan.from(), plan.to()));
                }
            }
        }
    }

    /** As a round opens. A war also ends when the two have become friends, or one is out. */
    static void takeEffect(Draft<Campaign> draft) {
        for (Wars.Tie notice : Wars.of(draft.play(), Wars.TieKind.NOTICE)) {
            if (!Wars.between(draft.play(), Wars.TieKind.WAR, notice.from(), notice.to())) {
                draft.emit(new WarBegan(List.of(notice.from(), notice.to())));
            }
        }
        for (Wars.Tie war : Wars.of(draft.play(), Wars.TieKind.WAR)) {
            if (Wars.between(draft.play(), Wars.TieKind.PEACE_AGREED, war.from(), war.to())
                    || !mayFight(draft.play(), war.from(), war.to())) {
                draft.emit(new Treaties.PeaceMade(List.of(war.from(), war.to())));
            }
        }
    }

    /** A bot with an army declares on its nearest neighbour that it would be free to attack, one war at a time. */
    static Optional<Action> offer(Campaign campaign, Seat country) {
        Predicate<Seat> open = on -> Refusal.passes(() -> new DeclareWar(on).check(campaign, country));
        List<Choice> targets = campaign.countryChoices(open);
        Optional<Seat> victim = targets.isEmpty()
                ? Optional.empty()
                : Territory.nearest(
                                campaign,
                                country,
                                other -> mayFight(campaign, country, other)
                                        && Diplomacy.forbidden(campaign, country, Deed.ATTACK, other)
                                                .isEmpty())
                        .filter(open);
        boolean busy = Wars.of(campaign).stream()
                        .anyMatch(tie -> tie.from().equals(country)
                                && (tie.kind() == Wars.TieKind.PLANNED || tie.kind() == Wars.TieKind.NOTICE))
                || Treaties.wars(campaign, country) >= BOTS_WARS
                || campaign.forces().of(country).armies().isEmpty();
        return targets.stream()
                .findFirst()
                .map(first -> Form.of(new DeclareWar(victim.orElse((Seat) first.value())))
                        .oneOf("on", targets))
                .map(form -> Action.of("Declare war", form))
                .map(action -> victim.isPresent() && !busy ? action.takenByBots() : action);
    }

    @Doc(
            "Declares war, in secret until the countries move. Unless the campaign needs `notice`, your orders are checked as if you were at war already.")
    public record DeclareWar(Seat on) implements CampaignCommand, SecretChoice {

        @Override
        public void decide(Draft<Campaign> draft) {
            check(draft.play(), draft.seat());
            draft.confide(draft.seat(), new WarPlanned(draft.seat(), on));
        }

        void check(Campaign campaign, Seat country) {
            SubmitOrders.requireTurn(campaign, country);
            Refusal.unless(
                    mayFight(campaign, country, on),
                    "no-such-partner",
                    "War is declared on another country that is in the campaign. A neutral needs no declaration, and an ally, an overlord or a tributary can't be given one.");
            Refusal.unless(
                    DeclaredWar.settings(campaign).when() == DeclaredWar.Declaring.ROUND
                            || Turns.inFirstRound(campaign),
                    "wrong-round",
                    "In this campaign, war is declared only in a year's first round.");
            Refusal.unless(
                    !Wars.between(campaign, Wars.TieKind.WAR, country, on)
                            && !Wars.between(campaign, Wars.TieKind.NOTICE, country, on)
                            && !Wars.has(campaign, Wars.TieKind.PLANNED, country, on),
                    "no-change",
                    "War with " + campaign.nameOf(on) + " has been declared already.");
        }
    }

    @Doc("Puts two countries at war or at peace, at once.")
    public record SetWar(@Range(min = 2, max = 2) List<Seat> between, boolean atWar) implements Change<Campaign> {

        @Override
        public void make(Draft<Campaign> draft) {
            between.forEach(country -> BookChanges.musterer(draft.play(), country));
            Checks.distinct(between);
            draft.emit(atWar ? new WarBegan(between) : new Treaties.PeaceMade(between));
        }
    }

    @Doc("A country declared war, in secret until the countries move.")
    @News(0)
    public record WarPlanned(Seat country, Seat on) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return Wars.plus(campaign, Wars.TieKind.PLANNED, country, on);
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " resolved to declare war on " + campaign.nameOf(on) + ".";
        }
    }

    @Doc(
            "A secret declaration came to nothing, since the two are now friends or one is out. Secret until the year ends.")
    @News(value = 0, own = 2, of = "country")
    public record DeclarationDropped(Seat country, Seat on) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return Wars.without(campaign, new Wars.Tie(Wars.TieKind.PLANNED, country, on)::equals);
        }

        @Override
        public String summary(Campaign campaign) {
            return "The declaration of " + campaign.nameOf(country) + " against " + campaign.nameOf(on)
                    + " came to nothing.";
        }
    }

    @Doc("A declaration of war became known.")
    public record WarDeclared(
            Seat country,
            Seat on,

            @Doc("Whether it holds only from the next round.")
            boolean notice) implements Story.Newsworthy, Revelation {
        @Override
        public Campaign apply(Campaign campaign) {
            return notice
                    ? Wars.plus(
                            Wars.without(
                                    campaign, tie -> tie.kind() == Wars.TieKind.PLANNED && tie.between(country, on)),
                            Wars.TieKind.NOTICE,
                            country,
                            on)
                    : Wars.atWar(campaign, country, on);
        }

        @Override
        public int weight(Seat seat) {
            return seat.equals(on) ? 4 : seat.equals(country) ? 1 : 2;
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " declared war on " + campaign.nameOf(on)
                    + (notice ? ", from the next round." : ".");
        }

        @Override
        public Optional<Story> story(Campaign campaign) {
            return Optional.of(new Story(
                    Story.Topic.DIPLOMACY,
                    campaign.nameOf(country) + " declared war on ",
                    campaign.nameOf(on),
                    ".",
                    null));
        }
    }

    @Doc("Two countries are now at war.")
    @News(value = 2, own = 3, of = "countries")
    public record WarBegan(List<Seat> countries) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return Wars.atWar(campaign, countries.get(0), countries.get(1));
        }

        @Override
        public Topics topics() {
            return Topics.until(Topics.between("war", countries));
        }

        @Override
        public String summary(Campaign campaign) {
            return Words.list(countries, campaign::nameOf) + " are at war.";
        }
    }
}
