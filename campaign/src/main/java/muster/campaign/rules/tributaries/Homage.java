package muster.campaign.rules.tributaries;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import muster.campaign.round.battles.Retreats;
import muster.campaign.round.corrections.BookChanges;
import muster.campaign.round.diplomacy.DiplomaticActions;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Engagement;
import muster.campaign.state.Offer;
import muster.campaign.state.Stake;
import muster.campaign.state.battles.Fortune;
import muster.campaign.state.battles.Prize;
import muster.campaign.state.countries.Country;
import muster.campaign.state.events.CountryEvent;
import muster.campaign.state.events.Story;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.queries.Turns;
import muster.game.Action;
import muster.game.Audience;
import muster.game.Change;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Topics;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** How a country becomes a tributary, and how it gets free. */
public final class Homage {

    private Homage() {}

    /** The taker's armies step back, but for those that still have a battle to fight. */
    static boolean spare(Draft<Campaign> draft, PlaceId place, Seat taker) {
        Campaign campaign = draft.play();
        Country owner = campaign.country(campaign.city(place).orElseThrow().owner());
        if (!owner.active()
                || !place.equals(owner.capital())
                || !campaign.country(taker).active()) {
            return false;
        }
        subject(draft, owner.id(), taker, place);
        campaign.forces().armiesAt(place).stream()
                .filter(army ->
                        army.country().equals(taker) && !campaign.battles().awaits(army.id()))
                .forEach(army -> Retreats.stepBack(draft, army));
        return true;
    }

    /** An overlord who was beneath his new tributary goes free first, so there is never a circle. */
    private static void subject(Draft<Campaign> draft, Seat country, Seat overlord, @Nullable PlaceId capital) {
        if (Diplomacy.overlords(draft.play(), overlord).contains(country)) {
            free(draft, overlord, false);
        }
        draft.emit(new TributaryMade(country, overlord, capital));
    }

    static void free(Draft<Campaign> draft, Seat country, boolean renounced) {
        draft.emit(new TributaryFreed(
                country, requireNonNull(Fealty.of(draft.play()).overlords().get(country)), renounced));
    }

    /** It goes back to the overlord that it had, if he can still be one. */
    static void undo(Draft<Campaign> draft, Prize homage) {
        Campaign campaign = draft.play();
        Seat country = requireNonNull(homage.from());
        draft.emit(new HomageUndone(
                country,
                Optional.ofNullable(homage.formerOverlord())
                        .filter(lord -> campaign.country(lord).active()
                                && !Diplomacy.overlords(campaign, lord).contains(country))
                        .orElse(null)));
    }

    static void freeAll(Draft<Campaign> draft, Predicate<Seat> concerned) {
        Fealty.of(draft.play()).overlords().forEach((country, overlord) -> {
            if (concerned.test(country) || concerned.test(overlord)) {
                free(draft, country, false);
            }
        });
    }

    private static void checkSubmission(Campaign campaign, Seat country, Seat to) {
        Refusal.unless(Turns.ordersOpen(campaign), "orders-closed", "A country submits while orders are open.");
        Refusal.unless(
                campaign.country(country).active()
                        && campaign.country(to).active()
                        && !country.equals(to)
                        && !Diplomacy.overlords(campaign, to).contains(country),
                "no-such-partner",
                "A country submits to another that is in the campaign, isn't neutral, and isn't beneath it.");
        Refusal.unless(
                Diplomacy.overlords(campaign, country).isEmpty(),
                "already-a-tributary",
                campaign.nameOf(country) + " has an overlord already.");
    }

    private static void requireOffer(Campaign campaign, Seat from, Seat to) {
        campaign.player(to);
        Refusal.unless(
                to.equals(Fealty.of(campaign).submissions().get(from)),
                "no-such-offer",
                "'" + from + "' hasn't offered to submit to you.");
    }

    static List<Offer> offers(Campaign campaign, Seat to) {
        List<Seat> submitting = List.copyOf(Fealty.of(campaign).submissions().keySet());
        return Refusal.passing(submitting, from -> new AcceptSubmission(from).check(campaign, to)).stream()
                .map(from -> new Offer(
                        campaign.nameOf(from) + " offers to become your tributary.",
                        "an offer of submission from " + campaign.nameOf(from),
                        Audience.of(from, to),
                        new AcceptSubmission(from),
                        new RefuseSubmission(from),
                        true))
                .toList();
    }

    static List<Action> actions(Campaign campaign, Seat country) {
        Consumer<Seat> suitor = from -> new AcceptSubmission(from).check(campaign, country);
        List<Action> actions = new DiplomaticActions(campaign)
                .add("Submit to an overlord", "to", Submit::new, to -> new Submit(to).check(campaign, country))
                .add("Accept a submission", "from", AcceptSubmission::new, suitor)
                .add("Refuse a submission", "from", RefuseSubmission::new, suitor)
                .actions();
        return Refusal.passes(() -> checkRenouncing(campaign, country))
                ? Frozen.plus(
                        actions,
                        Action.of("Renounce your overlord", new Renounce()).takenByBots())
                : actions;
    }

    /** Last year's battles are open to all, even under fog. */
    static void checkRenouncing(Campaign campaign, Seat country) {
        SubmitOrders.requireOpen(campaign, country);
        Seat overlord = Diplomacy.overlords(campaign, country).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.of("not-a-tributary", "You have no overlord."));
        Refusal.unless(
                Turns.inFirstRound(campaign),
                "wrong-round",
                "A tributary renounces its overlord during a year's first orders.");
        int last = campaign.year() - 1;
        int needed = Tributaries.settings(campaign).defeatsToFree();
        int run = 0;
        for (Engagement battle : campaign.battles()
                .since(last)
                .filter(one -> one.year() == last
                        && one.settled()
                        && !one.annulled()
                        && one.sides().contains(overlord))
                .toList()) {
            run = run >= needed || Fortune.of(overlord, battle.winner()) == Fortune.LOST ? run + 1 : 0;
        }
        Refusal.unless(
                run >= needed
                        || Objects.equals(Fealty.of(campaign).capitalLost().get(overlord), last),
                "overlord-too-strong",
                "Last year " + campaign.nameOf(overlord) + " lost neither its capital nor "
                        + Words.count(needed, "battle") + " running.");
    }

    static List<Form> forms(Campaign campaign) {
        List<Choice> countries = campaign.countryChoices(any -> true);
        return countries.size() < 2
                ? List.of()
                : List.of(Form.of(new SetOverlord((Seat) countries.get(1).value(), (Seat)
                                countries.get(0).value()))
                        .titled("A country's overlord")
                        .oneOf("country", countries)
                        .oneOf("overlord", countries));
    }

    @Doc(
            "Offers to become that country's tributary. Only the two of you know until it is accepted, or it lapses at the year's end.")
    public record Submit(Seat to) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            Seat country = draft.play().player(draft.seat()).id();
            check(draft.play(), country);
            draft.emit(new SubmissionOffered(country, to), Audience.of(country, to));
        }

        void check(Campaign campaign, Seat country) {
            checkSubmission(campaign, country, to);
            Refusal.unless(
                    !Fealty.of(campaign).submissions().containsKey(country),
                    "already-offered",
                    "You have offered to submit already, and must wait for the answer or the year's end.");
        }
    }

    @Doc("Takes a country that has offered to submit as your tributary.")
    public record AcceptSubmission(Seat from) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            check(draft.play(), draft.seat());
            subject(draft, from, draft.seat(), null);
        }

        void check(Campaign campaign, Seat to) {
            requireOffer(campaign, from, to);
            checkSubmission(campaign, from, to);
        }
    }

    @Doc("Turns down a country's offer to submit.")
    public record RefuseSubmission(Seat from) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            requireOffer(draft.play(), from, draft.seat());
            draft.emit(new SubmissionRefused(draft.seat(), from), Audience.of(from, draft.seat()));
        }
    }

    @Doc(
            "Frees you from your overlord, during a year's first orders. In the last year he must have lost his capital, or `defeatsToFree` battles running.")
    public record Renounce() implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            checkRenouncing(draft.play(), draft.seat());
            free(draft, draft.seat(), true);
        }
    }

    @Doc("Makes a country another's tributary, or frees it.")
    public record SetOverlord(
            Seat country,
            @Doc("It goes free, if left out.") @Nullable Seat overlord) implements Change<Campaign> {

        @Override
        public void make(Draft<Campaign> draft) {
            BookChanges.musterer(draft.play(), country);
            if (overlord == null) {
                Refusal.unless(
                        !Diplomacy.overlords(draft.play(), country).isEmpty(),
                        "no-change",
                        draft.play().nameOf(country) + " has no overlord.");
                free(draft, country, false);
            } else {
                BookChanges.musterer(draft.play(), overlord);
                Refusal.unless(!country.equals(overlord), "no-such-partner", "A country can't be its own overlord.");
                subject(draft, country, overlord, null);
            }
        }
    }

    @Doc("A country became another's tributary.")
    public record TributaryMade(
            Seat country,
            Seat overlord,

            @Doc("Its capital, if that fell. It keeps the city.") @Nullable
            PlaceId capital)
            implements Story.Newsworthy, Revelation {
        @Override
        public Campaign apply(Campaign campaign) {
            Fealty fealty = Fealty.of(campaign);
            Fealty next = fealty.beneath(country, overlord);
            return capital == null
                    ? campaign.with(next)
                    : Stake.won(
                                    campaign,
                                    Prize.homage(
                                            capital,
                                            overlord,
                                            country,
                                            fealty.overlords().get(country)))
                            .with(next.withCapitalsLost(Frozen.with(next.capitalLost(), country, campaign.year())));
        }

        @Override
        public int weight(Campaign campaign, Seat seat) {
            return seat.equals(country) || seat.equals(overlord) ? 4 : 3;
        }

        @Override
        public Topics topics() {
            Topics offer = Topics.closing(Topics.of("submission", country));
            return capital == null ? offer : offer.andClosing(Topics.of("walls", capital));
        }

        @Override
        public String summary(Campaign campaign) {
            return (capital == null ? "" : "With the fall of " + campaign.nameOf(capital) + ", ")
                    + campaign.nameOf(country) + " became a tributary of " + campaign.nameOf(overlord) + ".";
        }

        @Override
        public Optional<Story> story(Campaign campaign) {
            return Story.whole(Story.Topic.FATES, summary(campaign));
        }
    }

    @Doc("By a corrected result, a country's capital never fell. It is free, or beneath the `overlord` that it had.")
    @News(value = 3, own = 4, of = "country")
    public record HomageUndone(Seat country, @Nullable Seat overlord) implements CampaignEvent, Revelation {
        @Override
        public Campaign apply(Campaign campaign) {
            Fealty next = Fealty.of(campaign).beneath(country, overlord);
            return campaign.with(next.withCapitalsLost(Frozen.withoutKey(next.capitalLost(), country)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country)
                    + (overlord == null
                            ? " is free again."
                            : " is a tributary of " + campaign.nameOf(overlord) + " again.");
        }
    }

    @Doc("A tributary is free.")
    @News(value = 3, own = 4, of = "overlord")
    public record TributaryFreed(
            Seat country,
            Seat overlord,
            @Doc("Whether by its own act.") boolean renounced) implements Story.Newsworthy {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(Fealty.of(campaign).beneath(country, null));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country)
                    + (renounced ? " renounced its overlord, " : " is no longer a tributary of ")
                    + campaign.nameOf(overlord) + ".";
        }

        @Override
        public Optional<Story> story(Campaign campaign) {
            return Story.whole(
                    Story.Topic.FATES,
                    campaign.nameOf(country) + (renounced ? " threw off the rule of " : " ceased to be a tributary of ")
                            + campaign.nameOf(overlord) + ".");
        }
    }

    @Doc("A country offered to submit. Only the two know, until the year ends.")
    @News(value = 1, own = 3, of = "to")
    public record SubmissionOffered(Seat country, Seat to) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(Fealty.of(campaign)
                    .withSubmissions(Frozen.with(Fealty.of(campaign).submissions(), country, to)));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.of("submission", country));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " offered to submit to " + campaign.nameOf(to) + ".";
        }
    }

    @Doc("An offer to submit was turned down. Only the two know, until the year ends.")
    @News(value = 1, own = 3, of = "from")
    public record SubmissionRefused(Seat country, Seat from) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(Fealty.of(campaign)
                    .withSubmissions(Frozen.withoutKey(Fealty.of(campaign).submissions(), from)));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.of("submission", from));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " refused the submission of " + campaign.nameOf(from) + ".";
        }
    }
}
