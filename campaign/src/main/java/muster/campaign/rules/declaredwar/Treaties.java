package muster.campaign.rules.declaredwar;

import java.util.List;
import java.util.Optional;
import muster.campaign.round.diplomacy.DiplomaticActions;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Offer;
import muster.campaign.state.events.CountryEvent;
import muster.campaign.state.events.Story;
import muster.game.Action;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Topics;
import muster.game.form.Doc;
import muster.game.form.Words;

/** Peace, and passage. */
public final class Treaties {

    private Treaties() {}

    static long wars(Campaign campaign, Seat country) {
        return Wars.of(campaign, Wars.TieKind.WAR).stream()
                .filter(war -> war.from().equals(country) || war.to().equals(country))
                .count();
    }

    /** A bot makes peace only when it has another war to fight. */
    static List<Offer> offers(Campaign campaign, Seat country) {
        return Wars.of(campaign, Wars.TieKind.PEACE_OFFERED).stream()
                .filter(offer -> offer.to().equals(country)
                        && Refusal.passes(() -> new OfferPeace(offer.from()).check(campaign, country)))
                .map(offer -> new Offer(
                        campaign.nameOf(offer.from()) + " offers you peace.",
                        "an offer of peace from " + campaign.nameOf(offer.from()),
                        Audience.of(offer.from(), country),
                        new OfferPeace(offer.from()),
                        new DropPeace(offer.from()),
                        wars(campaign, country) > 1))
                .toList();
    }

    static List<Action> actions(Campaign campaign, Seat country) {
        return new DiplomaticActions(campaign)
                .add("Offer peace", "to", OfferPeace::new, to -> new OfferPeace(to).check(campaign, country))
                .add(
                        "Decline or withdraw an offer of peace",
                        "with",
                        DropPeace::new,
                        with -> requireOffer(campaign, country, with))
                .add("Grant passage", "to", GrantPassage::new, to -> checkPassage(campaign, country, to, true))
                .add("Withdraw passage", "to", WithdrawPassage::new, to -> checkPassage(campaign, country, to, false))
                .actions();
    }

    private static void requireOffer(Campaign campaign, Seat country, Seat with) {
        Refusal.unless(
                Wars.between(campaign, Wars.TieKind.PEACE_OFFERED, country, with),
                "no-such-offer",
                "No offer of peace stands between you and '" + with + "'.");
    }

    private static void checkPassage(Campaign campaign, Seat country, Seat to, boolean granted) {
        SubmitOrders.requireOpen(campaign, country);
        Refusal.unless(
                campaign.country(to).active()
                        && !to.equals(country)
                        && !Wars.between(campaign, Wars.TieKind.WAR, country, to),
                "no-such-partner",
                "Passage is for another country that you are at peace with.");
        Refusal.unless(
                Wars.has(campaign, Wars.TieKind.PASSAGE, country, to) != granted,
                "no-change",
                campaign.nameOf(to) + (granted ? " has passage already." : " has no passage."));
    }

    private static void setPassage(Draft<Campaign> draft, Seat to, boolean granted) {
        checkPassage(draft.play(), draft.seat(), to, granted);
        draft.emit(new PassageSet(draft.seat(), to, granted));
    }

    @Doc(
            "Offers peace to an enemy. Only the two of you know until both have offered, and then the war ends with this round.")
    public record OfferPeace(Seat to) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            Seat country = draft.seat();
            check(draft.play(), country);
            if (Wars.has(draft.play(), Wars.TieKind.PEACE_OFFERED, to, country)) {
                draft.emit(new PeaceAgreed(List.of(to, country)));
            } else {
                draft.emit(new PeaceOffered(country, to), Audience.of(country, to));
            }
        }

        void check(Campaign campaign, Seat country) {
            campaign.player(country);
            Refusal.unless(
                    campaign.country(to).active() && Wars.between(campaign, Wars.TieKind.WAR, country, to),
                    "not-at-war",
                    "You aren't at war with " + campaign.nameOf(to) + ".");
            Refusal.unless(
                    !Wars.has(campaign, Wars.TieKind.PEACE_OFFERED, country, to)
                            && !Wars.between(campaign, Wars.TieKind.PEACE_AGREED, country, to),
                    "already-offered",
                    "You have offered peace to " + campaign.nameOf(to) + " already.");
        }
    }

    @Doc("Declines an offer of peace, or withdraws your own.")
    public record DropPeace(Seat with) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            Seat country = draft.play().player(draft.seat()).id();
            requireOffer(draft.play(), country, with);
            draft.emit(new PeaceDropped(country, with), Audience.of(country, with));
        }
    }

    @Doc("Lets a country's armies through your cities, from now on.")
    public record GrantPassage(Seat to) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            setPassage(draft, to, true);
        }
    }

    @Doc("Closes your cities to a country again. Its armies that are in them may stay or leave.")
    public record WithdrawPassage(Seat to) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            setPassage(draft, to, false);
        }
    }

    @Doc("A country offered peace. Only the two know, until the year ends.")
    @News(value = 1, own = 3, of = "to")
    public record PeaceOffered(Seat country, Seat to) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return Wars.plus(campaign, Wars.TieKind.PEACE_OFFERED, country, to);
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.between("peace", List.of(country, to)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " offered peace to " + campaign.nameOf(to) + ".";
        }
    }

    @Doc("An offer of peace was declined or withdrawn. Only the two know, until the year ends.")
    @News(value = 1, own = 3, of = "with")
    public record PeaceDropped(Seat country, Seat with) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return Wars.without(
                    campaign, tie -> tie.kind() == Wars.TieKind.PEACE_OFFERED && tie.between(country, with));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.between("peace", List.of(country, with)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " broke off the peace talks with " + campaign.nameOf(with) + ".";
        }
    }

    @Doc("Both have offered peace, so their war ends with this round.")
    @News(value = 2, own = 3, of = "countries")
    public record PeaceAgreed(List<Seat> countries) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return Wars.plus(
                    new PeaceDropped(countries.get(0), countries.get(1)).apply(campaign),
                    Wars.TieKind.PEACE_AGREED,
                    countries.get(0),
                    countries.get(1));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.between("peace", countries));
        }

        @Override
        public String summary(Campaign campaign) {
            return Words.list(countries, campaign::nameOf) + " agreed to make peace, from the next round.";
        }
    }

    @Doc("Two countries are at peace.")
    @News(value = 2, own = 3, of = "countries")
    public record PeaceMade(List<Seat> countries) implements Story.Newsworthy {
        @Override
        public Campaign apply(Campaign campaign) {
            return Wars.without(
                    campaign,
                    tie -> tie.between(countries.get(0), countries.get(1))
                            && tie.kind() != Wars.TieKind.PASSAGE
                            && tie.kind() != Wars.TieKind.PLANNED);
        }

        @Override
        public Topics topics() {
            return Topics.closing(Topics.between("peace", countries), Topics.between("war", countries));
        }

        @Override
        public String summary(Campaign campaign) {
            return Words.list(countries, campaign::nameOf) + " are at peace.";
        }

        @Override
        public Optional<Story> story(Campaign campaign) {
            return Story.whole(Story.Topic.DIPLOMACY, Words.list(countries, campaign::nameOf) + " made peace.");
        }
    }

    @Doc("A country opened its cities to another's armies, or closed them.")
    @News(value = 1, own = 3, of = "to")
    public record PassageSet(Seat country, Seat to, boolean granted) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return granted
                    ? Wars.plus(campaign, Wars.TieKind.PASSAGE, country, to)
                    : Wars.without(campaign, new Wars.Tie(Wars.TieKind.PASSAGE, country, to)::equals);
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.of("passage", country, to));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + (granted ? " granted passage to " : " withdrew passage from ")
                    + campaign.nameOf(to) + ".";
        }
    }
}
