package muster.battle.operational;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.SettingsCheck;
import muster.battle.Zone;
import muster.game.Faults;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Most;
import muster.game.form.Range;

@Doc("The map of an operational battle. Everyone sees it.")
public record HexMap(
        @Range(min = 2, max = Hex.MOST) int columns,
        @Range(min = 2, max = Hex.MOST) int rows,
        @Doc("Each side's own ground.") SortedMap<Seat, HomeGround> sides,

        @Doc("The hexes that no counter may enter.") @Default("[]") @Most(value = 5_000, of = "impassable hexes")
        List<Hex> impassable,

        @Doc(
                "House rule: the hexes that a counter may move in one movement phase. It is the same for every arm, so that a flag's pace tells nothing.")
        @Default("6")
        @Range(min = 1, max = 200)
        int allowance,

        @Doc(
                "House rule: the hexes that a commander's good form adds to the allowance of his corps, or his poor form takes.")
        @Default("2")
        @Range(max = 200)
        int formHexes) {

    @Doc("A side's own map edge, and the deployment zone where it sets up.")
    public record HomeGround(MapEdge edge, HexArea zone) {}

    public HomeGround home(Seat side) {
        return requireNonNull(sides.get(side));
    }

    public HexArea whole() {
        return new HexArea(new Hex(1, 1), new Hex(columns, rows));
    }

    /** The passable hexes of an area. */
    public List<Hex> passable(HexArea area) {
        Set<Hex> closed = new HashSet<>(impassable);
        return area.hexes().stream().filter(hex -> !closed.contains(hex)).toList();
    }

    /** The middle of one wing of a side's own edge. */
    public Hex entry(Seat side, Zone wing) {
        MapEdge edge = home(side).edge();
        return whole().rim(edge).wing(edge, wing).middle();
    }

    /** That hex, or the nearest to it that is passable and not taken. */
    Optional<Hex> nearestFree(Hex hex, Set<Hex> taken) {
        if (!taken.contains(hex) && !impassable.contains(hex)) {
            return Optional.of(hex);
        }
        return passable(whole()).stream()
                .filter(free -> !taken.contains(free))
                .min(Comparator.comparingInt(hex::distance));
    }

    public void requireOn(Hex hex) {
        Refusal.unless(
                whole().contains(hex),
                "off-the-map",
                "Hex " + hex + " is off the map, which runs from " + whole() + ".");
    }

    public void requireFree(Hex hex, Set<Hex> enemy) {
        requireOn(hex);
        Refusal.unless(!impassable.contains(hex), "impassable", "Hex " + hex + " is impassable.");
        Refusal.unless(!enemy.contains(hex), "enemy-in-hex", "The enemy stands in hex " + hex + ".");
    }

    /** Refuses an area where nothing could set up. */
    public void requireRoom(HexArea area) {
        requireOn(area.from());
        requireOn(area.to());
        Refusal.unless(
                area.contains(area.from()),
                "corners-swapped",
                "'from' is the north-west corner and 'to' the south-east one, so " + area + " holds no hex.");
        Refusal.unless(!passable(area).isEmpty(), "impassable", "Every hex from " + area + " is impassable.");
    }

    void check(Battle battle, Faults faults) {
        for (int i = 0; i < impassable.size(); i++) {
            Hex hex = impassable.get(i);
            faults.trying("/impassable/" + i, () -> requireOn(hex));
        }
        battle.sides()
                .forEach(side -> faults.unless(
                        sides.containsKey(side.id()),
                        "/sides",
                        "The map needs an edge and a zone for '" + side.id() + "'."));
        sides.forEach((side, home) -> SettingsCheck.side(battle, side, SettingsCheck.under("/sides", side), faults)
                .ifPresent(found -> faults.trying("/sides/" + side + "/zone", () -> requireRoom(home.zone()))));
        List<HomeGround> homes = List.copyOf(sides.values());
        faults.unless(
                homes.size() != 2 || !homes.get(0).zone().overlaps(homes.get(1).zone()),
                "/sides",
                "The two deployment zones overlap.");
    }
}
