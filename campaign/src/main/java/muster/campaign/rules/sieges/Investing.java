package muster.campaign.rules.sieges;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import muster.campaign.round.forces.ForceEvents;
import muster.campaign.round.orders.Movement;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.CampaignQuestion;
import muster.campaign.state.Clash;
import muster.campaign.state.RoundInPlay;
import muster.campaign.state.battles.BattleKind;
import muster.campaign.state.events.CountryEvent;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.queries.Figures;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.queries.Territory;
import muster.campaign.state.queries.Turns;
import muster.game.Action;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Topics;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;

/** How a siege begins: an army comes before the walls, and the owner fights it or stays inside. */
public final class Investing {

    private Investing() {}

    /** Whether the place is a city that this country would have to besiege. */
    static boolean walled(Campaign campaign, Seat country, PlaceId place) {
        return Diplomacy.hostileCity(campaign, country, place)
                && Sieges.hasWalls(campaign, place)
                && !campaign.city(place).orElseThrow().sacked()
                && Figures.garrison(campaign, place) > 0;
    }

    static boolean meets(Movement movement, Movement.Arrival arrival) {
        Draft<Campaign> draft = movement.draft();
        Campaign campaign = draft.play();
        Army army = movement.army(arrival.army());
        Seat country = army.country();
        Lines lines = Lines.of(campaign);
        Optional<Lines.Siege> siege = lines.at(army.at());
        if (!walled(campaign, country, army.at())) {
            // The owner's army that comes in with the enemy is asked with any that was there.
            return siege.isEmpty()
                    && arrival.entering()
                    && Territory.holds(campaign, country, army.at())
                    && lines.before(campaign, army.at()).isPresent();
        }
        approach(draft, army, arrival.sack());
        Optional<Army> rival = Diplomacy.hostileArmies(campaign, country, army.at()).stream()
                .filter(other -> Diplomacy.hostileCity(campaign, other.country(), army.at()))
                .findFirst();
        if (rival.isPresent()) {
            movement.clash(army, BattleKind.FIELD, rival.get().country());
        } else if (!arrival.entering() && siege.isPresent()) {
            movement.clash(army, BattleKind.ASSAULT, siege.get().owner());
        }
        return rival.isPresent() || arrival.entering() || siege.isPresent();
    }

    private static void approach(Draft<Campaign> draft, Army army, boolean sack) {
        ForceEvents.attack(
                draft,
                army.country(),
                draft.play().city(army.at()).orElseThrow().owner());
        draft.confide(army.country(), new WallsReached(army.country(), army.id(), army.at(), sack));
    }

    /** An army that stands before walls with no siege, as after a winter, begins one as if it had just come. */
    static void ask(RoundInPlay round) {
        Draft<Campaign> draft = round.draft();
        Set<PlaceId> contested = round.clashes().stream().map(Clash::place).collect(Collectors.toSet());
        List<Seat> moved = round.campaign().orders().moved();
        for (Army army : round.campaign().forces().armies()) {
            Campaign campaign = draft.play();
            Lines lines = Lines.of(campaign);
            boolean itsTurn = !Turns.inTurn(campaign) || moved.indexOf(army.country()) == moved.size() - 1;
            if (itsTurn
                    && walled(campaign, army.country(), army.at())
                    && lines.at(army.at()).isEmpty()
                    && lines.before(campaign, army.at()).isEmpty()
                    && Diplomacy.closed(campaign, army.country(), army.at()).isEmpty()) {
                approach(draft, army, false);
            }
        }
        Campaign campaign = draft.play();
        for (Lines.Investment first : firstComers(campaign)) {
            Seat owner = campaign.city(first.place()).orElseThrow().owner();
            List<Army> defenders = contested.contains(first.place())
                    ? List.of()
                    : Lines.defenders(campaign, first.place(), first.country());
            if (campaign.country(owner).active()
                    && defenders.stream().anyMatch(army -> army.country().equals(owner))) {
                Secrets.emit(
                        draft,
                        new CitySummoned(first.place(), first.country(), first.army(), owner),
                        first.country(),
                        owner);
            } else if (!defenders.isEmpty()) {
                round.clashes()
                        .add(new Clash(
                                first.place(),
                                BattleKind.FIELD,
                                first.country(),
                                defenders.get(0).country(),
                                first.army()));
            }
        }
    }

    /** One for each city that has no siege. */
    private static List<Lines.Investment> firstComers(Campaign campaign) {
        Lines lines = Lines.of(campaign);
        return lines.approaches().stream()
                .map(Lines.Investment::place)
                .distinct()
                .filter(place ->
                        lines.at(place).isEmpty() && campaign.city(place).isPresent())
                .flatMap(place -> lines.before(campaign, place).stream())
                .toList();
    }

    static void giveBattle(RoundInPlay round) {
        Campaign campaign = round.campaign();
        firstComers(campaign).stream()
                .filter(first -> first.reply() == Lines.Reply.BATTLE)
                .forEach(first -> round.clashes()
                        .add(new Clash(
                                first.place(),
                                BattleKind.FIELD,
                                first.country(),
                                campaign.city(first.place()).orElseThrow().owner(),
                                first.army())));
    }

    static void laySieges(Draft<Campaign> draft) {
        Campaign campaign = draft.play();
        for (Lines.Investment first : firstComers(campaign)) {
            if (walled(campaign, first.country(), first.place())) {
                Siegecraft.lay(draft, first.place(), first.country(), first.army(), first.sack(), 0);
            }
        }
        if (!Lines.of(campaign).approaches().isEmpty()) {
            draft.emit(new ApproachesEnded(), Audience.NOBODY);
        }
    }

    private static List<Lines.Investment> summonses(Campaign campaign) {
        return Frozen.without(
                firstComers(campaign),
                first -> first.reply() != Lines.Reply.AWAITED
                        || !campaign.country(campaign.city(first.place())
                                        .orElseThrow()
                                        .owner())
                                .active());
    }

    static List<CampaignQuestion> questions(Campaign campaign) {
        return summonses(campaign).stream()
                .map(first -> {
                    PlaceId place = first.place();
                    String name = campaign.nameOf(place);
                    Seat owner = campaign.city(place).orElseThrow().owner();
                    List<Action> answers = List.of(
                            Action.of(
                                    "Give battle at " + name,
                                    Form.of(new GiveBattle(place)).only("place", place, name)),
                            Action.of(
                                    "Stand a siege in " + name,
                                    Form.of(new StandSiege(place)).only("place", place, name)));
                    return new CampaignQuestion(
                            owner,
                            "give battle to " + campaign.nameOf(first.country()) + " at " + name + ", or stand a siege",
                            answers,
                            weaker(campaign, owner, first) ? new StandSiege(place) : new GiveBattle(place));
                })
                .toList();
    }

    /** By what the owner knows, so that under fog his default tells him nothing. */
    private static boolean weaker(Campaign campaign, Seat owner, Lines.Investment first) {
        int own = Lines.defenders(campaign, first.place(), first.country()).stream()
                .mapToInt(army -> Secrets.strengthKnownTo(campaign, owner, army))
                .sum();
        return own
                < Diplomacy.hostileArmies(campaign, owner, first.place()).stream()
                        .mapToInt(army -> Secrets.strengthKnownTo(campaign, owner, army))
                        .sum();
    }

    private static void answer(Draft<Campaign> draft, PlaceId place, boolean battle) {
        Campaign campaign = draft.play();
        Seat owner = campaign.player(draft.seat()).id();
        Lines.Investment first = summonses(campaign).stream()
                .filter(one -> one.place().equals(place) && Territory.holds(campaign, owner, place))
                .findFirst()
                .orElseThrow(() -> Refusal.of("not-asked", "You aren't being asked about a siege of '" + place + "'."));
        Secrets.emit(draft, new SummonsAnswered(owner, place, first.army(), battle), owner, first.country());
    }

    @Doc("Fights the army before your city in the field. If you are beaten you retreat, and the siege begins.")
    public record GiveBattle(PlaceId place) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            answer(draft, place, true);
        }
    }

    @Doc("Keeps your army inside the walls. The city is harder to take, but the army surrenders if it falls.")
    public record StandSiege(PlaceId place) implements CampaignCommand {

        @Override
        public void decide(Draft<Campaign> draft) {
            answer(draft, place, false);
        }
    }

    @Doc("An army came before a city's walls. Like its order, this is secret until the year ends.")
    @News(0)
    public record WallsReached(Seat country, ForceId army, PlaceId place, boolean sack) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            Lines lines = Lines.of(campaign);
            return campaign.with(new Lines(
                    lines.sieges(),
                    Frozen.plus(
                            lines.approaches(), new Lines.Investment(place, country, army, sack, Lines.Reply.NONE))));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(army) + " came before the walls of " + campaign.nameOf(place) + ".";
        }
    }

    @Doc("A city's owner must give battle or stand a siege.")
    @News(value = 1, own = 2, of = "owner")
    public record CitySummoned(PlaceId place, Seat by, ForceId army, Seat owner) implements CampaignEvent, Revelation {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(Lines.of(campaign).replying(army, Lines.Reply.AWAITED));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.of("walls", place));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(by) + " offered battle to " + campaign.nameOf(owner) + " before "
                    + campaign.nameOf(place) + ".";
        }
    }

    @Doc("A city's owner chose between a battle and a siege.")
    public record SummonsAnswered(
            Seat country,
            PlaceId place,
            @Doc("The army before the walls.") ForceId army,
            boolean battle) implements CountryEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(Lines.of(campaign).replying(army, battle ? Lines.Reply.BATTLE : Lines.Reply.SIEGE));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.of("walls", place));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + (battle ? " came out to fight at " : " stayed inside the walls of ")
                    + campaign.nameOf(place) + ".";
        }
    }

    @Doc("The turn's sieges have been laid. Secret until the year ends.")
    @News(0)
    public record ApproachesEnded() implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(new Lines(Lines.of(campaign).sieges(), List.of()));
        }

        @Override
        public String summary(Campaign campaign) {
            return "No army is still on its way to a siege.";
        }
    }
}
