package muster.battle.rules.deploymentcards;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.BattleEvent;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.Zone;
import muster.battle.operational.BoardEvent;
import muster.battle.operational.CorpsForm;
import muster.battle.operational.CorpsId;
import muster.battle.operational.CorpsStanding;
import muster.battle.operational.Entering;
import muster.battle.operational.Hex;
import muster.battle.operational.HexArea;
import muster.battle.operational.HexMap;
import muster.battle.operational.MapBoard;
import muster.battle.operational.MapParty;
import muster.battle.operational.MapSystems;
import muster.game.Faults;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The effects of {@code arrival}, {@code deployment} and {@code status} cards. */
public final class CorpsEffects {
    private CorpsEffects() {}

    private static List<BattleEvent> standing(CardTarget target, CorpsStanding next) {
        return List.of(new CorpsSingledOut(target.side(), target.corps(), next));
    }

    @Doc("An `arrival` effect: a corps is a reinforcement.")
    public record ArriveLate(
            @Doc("It enters as this turn starts.") @Range(min = 1, max = 1_000)
            int turn,

            @Doc("The wing of its own map edge by which it enters.") @Default("centre")
            Zone wing,

            @Doc("A hex to enter by instead.") @Nullable Hex entry,

            @Doc("An entry lets in one corps a turn. Of those that are due, the lowest goes first.")
            @Default("1")
            @Range(min = 1, max = 100)
            int order)
            implements CardEffect {
        @Override
        public CardKind kind() {
            return CardKind.ARRIVAL;
        }

        @Override
        public void check(Battle battle, Side side, Faults faults) {
            Optional.ofNullable(entry)
                    .ifPresent(hex ->
                            faults.trying("/entry", () -> MapSystems.map(battle).requireFree(hex, Set.of())));
        }

        @Override
        public List<BattleEvent> on(CardTarget target) {
            Hex hex = requireNonNullElse(entry, MapSystems.map(target.battle()).entry(target.side(), wing));
            return target.reinforcement()
                    ? List.of()
                    : List.of(new Entering.PartyQueued(
                            target.side(), new MapParty(Unit.ids(target.units()), hex, turn, order, false)));
        }
    }

    @Doc("A third of a deployment zone, as its own side faces.")
    public enum ZoneSector {
        LEFT,
        CENTRE,
        RIGHT,
        FRONT,
        REAR
    }

    @Doc("A `deployment` effect: a corps must set up in one part of the map. Give `sector` or `area`.")
    public record SetUpIn(
            @Nullable ZoneSector sector,

            @Doc("It may lie outside the deployment zone, but not where the enemy could set up.") @Nullable
            HexArea area)
            implements CardEffect {
        @Override
        public CardKind kind() {
            return CardKind.DEPLOYMENT;
        }

        @Override
        public void check(Battle battle, Side side, Faults faults) {
            faults.unless((sector == null) != (area == null), "", "Give 'sector' or 'area', and not both.");
            Optional.ofNullable(area).ifPresent(own -> {
                HexMap map = MapSystems.map(battle);
                Seat enemy = battle.enemyOf(side.id()).id();
                Stream<HexArea> theirs = battle.settings(DeploymentCardsSettings.class).cardsOf(enemy).stream()
                        .flatMap(card -> Stream.ofNullable(card.effect() instanceof SetUpIn other ? other.area : null));
                faults.trying("/area", () -> map.requireRoom(own));
                faults.unless(
                        Stream.concat(Stream.of(map.home(enemy).zone()), theirs).noneMatch(own::overlaps),
                        "/area",
                        "The enemy could set up in hexes " + own + " too.");
            });
        }

        @Override
        public List<BattleEvent> on(CardTarget target) {
            HexMap map = MapSystems.map(target.battle());
            HexArea ground = area == null ? sectorOf(map.home(target.side())) : area;
            return target.reinforcement()
                            || target.standing().area() != null
                            || map.passable(ground).isEmpty()
                    ? List.of()
                    : standing(target, target.standing().settingUpIn(ground));
        }

        private HexArea sectorOf(HexMap.HomeGround home) {
            return switch (requireNonNull(sector)) {
                case LEFT -> home.zone().wing(home.edge(), Zone.LEFT);
                case CENTRE -> home.zone().wing(home.edge(), Zone.CENTRE);
                case RIGHT -> home.zone().wing(home.edge(), Zone.RIGHT);
                case FRONT -> home.zone().third(home.edge().opposite());
                case REAR -> home.zone().third(home.edge());
            };
        }
    }

    @Doc(
            "A `status` effect. A corps in good form shrugs off one demoralisation, and one in poor form starts demoralised.")
    public record CorpsInForm(CorpsForm form) implements CardEffect {
        @Override
        public CardKind kind() {
            return CardKind.STATUS;
        }

        @Override
        public List<BattleEvent> on(CardTarget target) {
            return target.standing().form() == null
                    ? standing(target, target.standing().inForm(form))
                    : List.of();
        }
    }

    @Doc(
            "A `status` effect. A corps marches further under a commander in good form, and less far under one in poor form.")
    public record CommanderInForm(CorpsForm form) implements CardEffect {
        @Override
        public CardKind kind() {
            return CardKind.STATUS;
        }

        @Override
        public List<BattleEvent> on(CardTarget target) {
            return target.standing().commander() == null
                    ? standing(target, target.standing().ledIn(form))
                    : List.of();
        }
    }

    @Doc("A card changed how a corps stands. Secret.")
    public record CorpsSingledOut(Seat side, CorpsId corps, CorpsStanding standing) implements BoardEvent {
        @Override
        public Battle apply(Battle battle) {
            return MapBoard.change(battle, side, army -> army.with(corps, standing));
        }

        @Override
        public String summary(Battle battle) {
            Stream<Optional<String>> facts = Stream.of(
                    Optional.ofNullable(standing.area()).map(area -> "sets up in hexes " + area),
                    Optional.ofNullable(standing.form()).map(form -> "is in " + Words.of(form) + " form"),
                    Optional.ofNullable(standing.commander())
                            .map(form -> "has a commander in " + Words.of(form) + " form"));
            return "The corps " + corps + " (" + battle.nameOf(side) + ") "
                    + Words.list(facts.flatMap(Optional::stream).toList()) + ".";
        }
    }
}
