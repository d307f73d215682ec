package muster.campaign.round.diplomacy;

import java.util.List;
import java.util.Optional;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.Offer;
import muster.campaign.state.countries.Pact;
import muster.campaign.state.countries.Pact.PactState;
import muster.campaign.state.events.CountryEvent;
import muster.campaign.state.events.Story;
import muster.campaign.state.queries.Diplomacy;
import muster.game.Action;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Topics;
import muster.game.form.Doc;
import muster.game.form.Words;

/** Making and ending alliances. Each change takes effect when the next round starts. */
public final class Alliances {
    private Alliances() {}

    public static void takeEffect(Draft<Campaign> draft) {
        Campaign campaign = draft.play();
        for (Pact pact : campaign.relations().pacts()) {
            boolean bothIn = pact.countries().stream()
                    .allMatch(country -> campaign.country(country).active());
            if (pact.state() == PactState.AGREED && bothIn) {
                draft.emit(new AllianceFormed(pact.countries()));
            } else if (pact.state() == PactState.ENDING || (pact.inForce() && !bothIn)) {
                draft.emit(new AllianceEnded(pact.countries()));
            }
        }
    }

    public static List<Action> offer(Campaign campaign, Seat seat) {
        return new DiplomaticActions(campaign)
                .add("Offer an alliance", "to", OfferAlliance::new, to -> new OfferAlliance(to).check(campaign, seat))
                .add(
                        "End an alliance, or an offer",
                        "with",
                        EndAlliance::new,
                        with -> new EndAlliance(with).check(campaign, seat))
                .actions();
    }

    public static List<Offer> offersTo(Campaign campaign, Seat seat) {
        return campaign.relations().pacts().stream()
                .filter(pact -> pact.state() == PactState.OFFERED
                        && pact.countries().get(1).equals(seat))
                .map(pact -> pact.countries().get(0))
                .filter(suitor -> campaign.country(suitor).active())
                .map(suitor -> new Offer(
                        campaign.nameOf(suitor) + " offers you an alliance.",
                        "an offer of alliance from " + campaign.nameOf(suitor),
                        Audience.of(suitor, seat),
                        new OfferAlliance(suitor),
                        new EndAlliance(suitor),
                        false))
                .toList();
    }

    private static Optional<Pact> pact(Campaign campaign, Seat seat, Seat other) {
        campaign.player(seat);
        Refusal.unless(
                campaign.country(other).active() && !other.equals(seat),
                "no-such-partner",
                "An alliance is made with another country that is in the campaign and not neutral.");
        Refusal.unless(
                !Diplomacy.oneTeam(campaign, seat, other),
                "no-such-partner",
                "The countries of one team are allied for good.");
        return campaign.relations().pact(seat, other);
    }

    @Doc(
            "Offers an alliance. Only the two of you know of the offer until the year ends, and then every seat can read it, answered or not. Once both have offered, they are allied in public from the next round.")
    public record OfferAlliance(Seat to) implements CampaignCommand {
        boolean check(Campaign campaign, Seat seat) {
            Optional<Pact> pact = pact(campaign, seat, to);
            boolean answers = pact.filter(held -> held.state() == PactState.OFFERED
                            && held.countries().get(0).equals(to))
                    .isPresent();
            Refusal.unless(
                    pact.isEmpty() || answers,
                    "already-offered",
                    "You already have an alliance or an offer with " + campaign.nameOf(to) + ".");
            return answers;
        }

        @Override
        public void decide(Draft<Campaign> draft) {
            boolean answers = check(draft.play(), draft.seat());
            draft.emit(new AllianceOffered(draft.seat(), to, answers), Audience.of(draft.seat(), to));
        }
    }

    @Doc(
            "Gives public notice that an alliance ends with this round. An offer, or an alliance that hasn't begun, is dropped at once, which others learn only when the year ends.")
    public record EndAlliance(Seat with) implements CampaignCommand {
        Pact check(Campaign campaign, Seat seat) {
            return pact(campaign, seat, with)
                    .filter(held -> held.state() != PactState.ENDING)
                    .orElseThrow(() -> Refusal.of(
                            "no-alliance",
                            "You have no alliance or offer with " + campaign.nameOf(with)
                                    + " that is not already ending."));
        }

        @Override
        public void decide(Draft<Campaign> draft) {
            if (check(draft.play(), draft.seat()).inForce()) {
                draft.emit(new AllianceRenounced(draft.seat(), with));
            } else {
                draft.emit(new OfferDropped(draft.seat(), with), Audience.of(draft.seat(), with));
            }
        }
    }

    @Doc("A country offered an alliance. Only the two know, until the year ends.")
    @News(value = 1, own = 3, of = "to")
    public record AllianceOffered(
            Seat country,
            Seat to,
            @Doc("True if the other had already offered.") boolean agreed) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(
                    agreed
                            ? campaign.relations().with(to, country, PactState.AGREED)
                            : campaign.relations().with(country, to, PactState.OFFERED));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.between("alliance", List.of(country, to)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + (agreed ? " agreed to an alliance with " : " offered an alliance to ")
                    + campaign.nameOf(to) + ".";
        }
    }

    @Doc("An offer was withdrawn or declined. Only the two know, until the year ends.")
    @News(value = 2, own = 3, of = "with")
    public record OfferDropped(Seat country, Seat with) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(campaign.relations().without(country, with));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.between("alliance", List.of(country, with)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " dropped the talks with " + campaign.nameOf(with) + ".";
        }
    }

    @Doc("Two countries are now allies.")
    @News(value = 2, own = 3, of = "countries")
    public record AllianceFormed(List<Seat> countries) implements Story.Newsworthy {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(campaign.relations().with(countries.get(0), countries.get(1), PactState.ALLIED));
        }

        @Override
        public Topics topics() {
            return Topics.closing(Topics.between("alliance", countries));
        }

        @Override
        public String summary(Campaign campaign) {
            return Words.list(countries, campaign::nameOf) + " became allies.";
        }

        @Override
        public Optional<Story> story(Campaign campaign) {
            return Story.whole(Story.Topic.DIPLOMACY, summary(campaign));
        }
    }

    @Doc("A country gave notice. The alliance holds until the next round starts.")
    @News(value = 2, own = 3, of = "with")
    public record AllianceRenounced(Seat country, Seat with) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(campaign.relations().with(country, with, PactState.ENDING));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.between("alliance", List.of(country, with)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " renounced its alliance with " + campaign.nameOf(with)
                    + ", from the next round.";
        }
    }

    @Doc("Two countries are hostile again. Armies that share a place stay there, and fight only if one attacks.")
    @News(value = 2, own = 3, of = "countries")
    public record AllianceEnded(List<Seat> countries) implements Story.Newsworthy {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(campaign.relations().without(countries.get(0), countries.get(1)));
        }

        @Override
        public Topics topics() {
            return Topics.closing(Topics.between("alliance", countries));
        }

        @Override
        public String summary(Campaign campaign) {
            return "The alliance of " + Words.list(countries, campaign::nameOf) + " ended.";
        }

        @Override
        public Optional<Story> story(Campaign campaign) {
            return Story.whole(Story.Topic.DIPLOMACY, summary(campaign));
        }
    }
}
