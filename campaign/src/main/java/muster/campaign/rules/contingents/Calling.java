package muster.campaign.rules.contingents;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battle.Checks;
import muster.battle.UnitId;
import muster.campaign.round.orders.Move;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.CampaignQuestion;
import muster.campaign.state.Clash;
import muster.campaign.state.Contingent;
import muster.campaign.state.Engagement;
import muster.campaign.state.RoundInPlay;
import muster.campaign.state.countries.Country;
import muster.campaign.state.events.CountryEvent;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.forces.Troop;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.queries.Figures;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.queries.Troops;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Words;

/** Who is asked for a contingent, and what he may send. */
public final class Calling {

    private Calling() {}

    static void ask(RoundInPlay round) {
        Campaign campaign = round.campaign();
        Contingents.ContingentsSettings settings = Contingents.settings(campaign);
        for (Clash clash : round.clashes()) {
            List<PlaceId> near = List.copyOf(campaign.atlas()
                    .ways(clash.place(), settings.reach(), place -> true)
                    .keySet());
            for (Country country : campaign.active()) {
                Seat id = country.id();
                side(campaign, clash, id).ifPresent(side -> {
                    List<ForceId> armies = campaign.forces().of(id).armies().stream()
                            .filter(army -> near.indexOf(army.at()) > 0
                                    && Figures.marchRoads(campaign, army) > 0
                                    && round.clashes().stream()
                                            .noneMatch(other -> other.place().equals(army.at())
                                                    && Diplomacy.sideOf(campaign, other, id)
                                                            .isPresent()))
                            .sorted(Comparator.comparing(army -> near.indexOf(army.at())))
                            .map(Army::id)
                            .toList();
                    Calls.HelpCall call = new Calls.HelpCall(
                            id,
                            clash.place(),
                            side,
                            clash.enemyOf(side),
                            armies,
                            settings.owed() && Diplomacy.overlords(campaign, id).contains(side));
                    if (!able(campaign, call).isEmpty()) {
                        Secrets.emit(round.draft(), new ContingentAsked(call), id);
                    }
                });
            }
        }
    }

    /** An amendment or a house rule may have come between a contingent and its battle. */
    static void lapseUnused(Draft<Campaign> draft) {
        Campaign campaign = draft.play();
        if (!draft.uses(RuleChange.EVERY_ORDER_HAS_AN_OUTCOME)) {
            return;
        }
        for (Calls.Promised promise : Calls.of(campaign).sent()) {
            List<Engagement> there = Frozen.without(
                    campaign.battles().current(),
                    battle -> battle.outside() || !battle.clash().place().equals(promise.place()));
            if (there.stream()
                    .flatMap(battle -> battle.contingents().stream())
                    .noneMatch(held -> promise.army().equals(held.army()))) {
                String reason = there.isEmpty()
                        ? "No battle was fought there."
                        : "Its units were no longer all with their army.";
                draft.confide(
                        promise.country(),
                        new ContingentLapsed(promise.country(), promise.place(), promise.army(), reason));
            }
        }
    }

    /** The one side that a country is bound to. */
    private static Optional<Seat> side(Campaign campaign, Clash clash, Seat country) {
        List<Seat> sides = clash.sides();
        if (sides.contains(country)) {
            return Optional.of(country)
                    .filter(own -> Contingents.settings(campaign).ownArmies());
        }
        List<Seat> bound = sides.stream()
                .filter(side -> Diplomacy.friends(campaign, country, side)
                        || Diplomacy.overlords(campaign, country).contains(side)
                        || Diplomacy.overlords(campaign, side).contains(country))
                .toList();
        // Its armies on the field may already be fighting for the other side.
        return bound.stream()
                .filter(side -> bound.size() == 1
                        && (Diplomacy.sideOf(campaign, clash, country)
                                        .orElse(side)
                                        .equals(side)
                                || campaign.forces()
                                        .of(country)
                                        .armiesAt(clash.place())
                                        .isEmpty()))
                .findFirst();
    }

    /** An army's units that have joined no battle this round, and are small enough to go. */
    private static List<Troop> free(Campaign campaign, Army army) {
        Set<UnitId> busy = Stream.concat(
                        campaign.battles()
                                .since(campaign.year())
                                .filter(battle ->
                                        battle.round().equals(campaign.season().round()))
                                .flatMap(battle -> battle.contingents().stream())
                                .flatMap(held -> held.fielded().stream())
                                .map(Contingent.Fielded::id),
                        Calls.of(campaign).sent().stream().flatMap(promise -> promise.units().stream()))
                .collect(Collectors.toSet());
        return Frozen.without(
                Troops.of(campaign, army), unit -> busy.contains(unit.id()) || !fits(campaign, List.of(unit)));
    }

    private static boolean fits(Campaign campaign, List<Troop> units) {
        return Contingents.settings(campaign).measure().of(units)
                <= Contingents.settings(campaign).size();
    }

    private static List<Army> able(Campaign campaign, Calls.HelpCall call) {
        return call.armies().stream()
                .flatMap(id -> campaign.forces().army(id).stream())
                .filter(army -> !free(campaign, army).isEmpty())
                .toList();
    }

    /** A call closes by itself once the country has nothing left to send. */
    static List<Calls.HelpCall> open(Campaign campaign) {
        return Frozen.without(
                Calls.of(campaign).asked(), call -> able(campaign, call).isEmpty());
    }

    private static SendContingent lastUnits(Campaign campaign, PlaceId place, Army army) {
        List<Troop> units = List.of();
        List<Troop> free = free(campaign, army);
        for (int i = free.size() - 1; i >= 0; i--) {
            List<Troop> more = Frozen.concat(List.of(free.get(i)), units);
            units = fits(campaign, more) ? more : units;
        }
        return new SendContingent(
                place, army.id(), units.stream().map(Troop::id).toList());
    }

    static CampaignQuestion question(Campaign campaign, Calls.HelpCall call) {
        PlaceId place = call.place();
        String name = campaign.nameOf(place);
        List<Army> armies = able(campaign, call);
        List<Action> answers = new ArrayList<>();
        for (Army army : armies) {
            SendContingent usual = lastUnits(campaign, place, army);
            List<Troop> free = free(campaign, army);
            answers.add(Action.of(
                    "Send units of " + army.name() + " to " + name,
                    Form.of(usual)
                            .only("place", place, name)
                            .only("army", army.id(), army.name())
                            .oneOf("units/*", Choice.of(free))
                            .between(
                                    "units",
                                    1,
                                    Math.min(
                                            free.size(),
                                            Contingents.settings(campaign).size()))));
        }
        if (!call.owed()) {
            answers.add(Action.of(
                    "Send nobody to " + name,
                    Form.of(new DeclineContingent(place)).only("place", place, name)));
        }
        SendContingent help = lastUnits(campaign, place, armies.get(0));
        return new CampaignQuestion(
                call.country(),
                (call.owed() ? "send a contingent to " : "say whether to send a contingent to ") + name + ", where "
                        + campaign.nameOf(call.side()) + " faces " + campaign.nameOf(call.against()),
                answers,
                call.owed() ? help : new DeclineContingent(place),
                help,
                false);
    }

    private static Calls.HelpCall call(Draft<Campaign> draft, PlaceId place) {
        Seat country = draft.play().player(draft.seat()).id();
        return open(draft.play()).stream()
                .filter(call -> call.country().equals(country) && call.place().equals(place))
                .findFirst()
                .orElseThrow(
                        () -> Refusal.of("not-asked", "You aren't being asked for a contingent at '" + place + "'."));
    }

    @Doc(
            "Sends some of an army's units to a friend's battle. They may arrive from its second turn, and the survivors are back in their army afterwards.")
    public record SendContingent(
            PlaceId place, ForceId army, @Range(min = 1) List<UnitId> units) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            Campaign campaign = draft.play();
            Calls.HelpCall call = call(draft, place);
            Army from = Move.army(campaign, call.country(), army);
            Refusal.unless(
                    call.armies().contains(army),
                    "out-of-reach",
                    from.name() + " is too far from " + campaign.nameOf(place) + ", or isn't free to send anyone.");
            Checks.distinct(units);
            Troops.numbers(campaign, from, units);
            Contingents.ContingentsSettings settings = Contingents.settings(campaign);
            List<Troop> going = Frozen.without(Troops.of(campaign, from), unit -> !units.contains(unit.id()));
            Refusal.unless(
                    fits(campaign, going),
                    "contingent-too-large",
                    "A contingent has " + settings.measure().counted(settings.size()) + " at most, not "
                            + settings.measure().of(going) + ".");
            List<Troop> free = free(campaign, from);
            going.forEach(unit -> Refusal.unless(
                    free.contains(unit), "army-in-battle", unit.name() + " has joined a battle this round already."));
            Secrets.emit(draft, new ContingentSent(call.country(), place, call.side(), army, units), call.country());
        }
    }

    @Doc("Sends nobody to a friend's battle.")
    public record DeclineContingent(PlaceId place) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            Calls.HelpCall call = call(draft, place);
            Refusal.unless(!call.owed(), "contingent-owed", "A tributary can't refuse its overlord a contingent.");
            Secrets.emit(draft, new ContingentDeclined(call.country(), place, call.side()), call.country());
        }
    }

    @Doc("A country was asked for a contingent.")
    @News(0)
    public record ContingentAsked(Calls.HelpCall call) implements CampaignEvent, Revelation {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(new Calls(
                    Frozen.plus(Calls.of(campaign).asked(), call),
                    Calls.of(campaign).sent()));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(call.country()) + " was asked for a contingent at " + campaign.nameOf(call.place())
                    + ".";
        }
    }

    @Doc("A country sent a contingent to a battle.")
    @News(value = 1, own = 2, of = "side")
    public record ContingentSent(Seat country, PlaceId place, Seat side, ForceId army, List<UnitId> units)
            implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            Calls calls = Calls.of(campaign).answered(country, place);
            return campaign.with(new Calls(
                    calls.asked(), Frozen.plus(calls.sent(), new Calls.Promised(country, place, side, army, units))));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(army) + " sent " + Words.count(units.size(), "unit") + " to help "
                    + campaign.nameOf(side) + " at " + campaign.nameOf(place) + ".";
        }
    }

    @Doc("A contingent that was sent took no part in a battle. Secret until the year ends.")
    @News(value = 0, own = 2, of = "country")
    public record ContingentLapsed(Seat country, PlaceId place, ForceId army, String reason)
            implements CampaignEvent, Narration<Campaign> {
        @Override
        public String summary(Campaign campaign) {
            return "The contingent of " + campaign.nameOf(army) + " for " + campaign.nameOf(place)
                    + " came to nothing. " + reason;
        }
    }

    @Doc("A country sent no contingent.")
    public record ContingentDeclined(Seat country, PlaceId place, Seat side) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(Calls.of(campaign).answered(country, place));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " sent no help to " + campaign.nameOf(side) + " at "
                    + campaign.nameOf(place) + ".";
        }
    }

    @Doc("The turn's contingents are back with their armies. Secret until the year ends.")
    @News(0)
    public record CallsEnded() implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(Calls.NONE);
        }

        @Override
        public String summary(Campaign campaign) {
            return "The contingents went back to their armies.";
        }
    }
}
