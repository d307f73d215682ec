package muster.campaign.rules.tributaries;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.countries.Country;
import muster.campaign.state.events.CountryEvent;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.queries.Territory;
import muster.game.Action;
import muster.game.Audience;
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

/** Whom a tributary may attack. */
public final class Licences {

    private Licences() {}

    /** It is noted for every country, since one may become a tributary later in the year. */
    static void provoke(Draft<Campaign> draft, Seat attacker, Seat defender) {
        Campaign campaign = draft.play();
        if (campaign.country(defender).active()
                && !Fealty.of(campaign).licences().contains(new Fealty.Licence(defender, attacker, null))) {
            Secrets.emit(draft, new CountryProvoked(defender, attacker), defender, attacker);
        }
    }

    /** A bot lets each of its tributaries attack the nearest outsider. */
    static List<Action> actions(Campaign campaign, Seat overlord) {
        List<Action> actions = new ArrayList<>();
        Fealty fealty = Fealty.of(campaign);
        fealty.overlords().forEach((tributary, above) -> {
            Predicate<Seat> open =
                    on -> Refusal.passes(() -> new PermitAttack(tributary, on).check(campaign, overlord));
            List<Country> targets = above.equals(overlord)
                    ? Frozen.without(campaign.countries(), other -> !open.test(other.id()))
                    : List.of();
            if (!targets.isEmpty()) {
                Seat nearest = Territory.nearest(campaign, tributary, open)
                        .orElse(targets.get(0).id());
                Action action = Action.of(
                                "Let " + campaign.nameOf(tributary) + " attack",
                                Form.of(new PermitAttack(tributary, nearest))
                                        .only("tributary", tributary, campaign.nameOf(tributary))
                                        .oneOf("on", Choice.of(targets)))
                        .in(Action.Group.DIPLOMACY);
                actions.add(
                        fealty.licences().stream()
                                        .anyMatch(one -> one.tributary().equals(tributary) && one.by() != null)
                                ? action
                                : action.takenByBots());
            }
        });
        return actions;
    }

    @Doc("Lets your tributary attack a country, for this year. Only the two of you know until the year ends.")
    public record PermitAttack(Seat tributary, Seat on) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            check(draft.play(), draft.seat());
            draft.emit(new AttackPermitted(draft.seat(), tributary, on), Audience.of(draft.seat(), tributary));
        }

        void check(Campaign campaign, Seat overlord) {
            campaign.player(overlord);
            Fealty fealty = Fealty.of(campaign);
            Refusal.unless(
                    overlord.equals(fealty.overlords().get(tributary)),
                    "not-a-tributary",
                    "'" + tributary + "' is no tributary of yours.");
            Refusal.unless(
                    (!campaign.country(on).out() || campaign.country(on).retired())
                            && !Diplomacy.oneFamily(campaign, tributary, on)
                            && !Diplomacy.friends(campaign, tributary, on),
                    "no-such-partner",
                    "A tributary attacks no friend, and nobody beneath the same overlord.");
            Refusal.unless(
                    !fealty.licences().contains(new Fealty.Licence(tributary, on, overlord)),
                    "no-change",
                    "You have allowed that already this year.");
        }
    }

    @Doc("An overlord let a tributary attack a country, for this year. Only the two know, until the year ends.")
    @News(value = 1, own = 3, of = "tributary")
    public record AttackPermitted(Seat country, Seat tributary, Seat on) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(Fealty.of(campaign).plus(new Fealty.Licence(tributary, on, country)));
        }

        @Override
        public Topics topics() {
            return Topics.until("year");
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " allowed " + campaign.nameOf(tributary) + " to attack "
                    + campaign.nameOf(on) + " this year.";
        }
    }

    @Doc("A country was attacked, so even as a tributary it may strike back this year.")
    @News(0)
    public record CountryProvoked(Seat country, Seat by) implements CampaignEvent, Revelation {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(Fealty.of(campaign).plus(new Fealty.Licence(country, by, null)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " may strike back at " + campaign.nameOf(by) + " this year.";
        }
    }

    @Doc("The year's leave to attack, and its offers to submit, lapsed.")
    @News(0)
    public record LicencesLapsed() implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            Fealty fealty = Fealty.of(campaign);
            return campaign.with(new Fealty(fealty.overlords(), Frozen.noMap(), List.of(), fealty.capitalLost()));
        }

        @Override
        public String summary(Campaign campaign) {
            return "Tributaries need fresh leave to attack.";
        }
    }
}
