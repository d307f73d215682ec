package muster.battle.rules.dispatches;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of the dispatches.")
public record DispatchesView(
        int sendCost,
        int readCost,
        @Doc("The sides that have reported units retiring.") List<Seat> retiring,
        @Doc("By side.") SortedMap<Seat, DispatchWriterView> commanders)
        implements RuleView {
    @Doc("A commander and his letters.")
    public record DispatchWriterView(
            @Doc("If this seat knows of him.") @Nullable UnitId unit,
            String writesTo,
            @Doc("What he has each turn.") int commandPoints,
            int pointsLeft,

            @Doc("For each request that is out, the turn from which its reply can be read.")
            List<Integer> replies,

            @Doc("What would be added to the roll now.") int modifier,

            @Doc("All of them for his own side. For others, those that an open reply has sent.")
            List<HeldBrigadeView> brigades,

            @Doc("For those who know the side's secrets.") @Nullable
            List<DispatchWriter.ReplyRow> table) {}

    @Doc("A brigade that a reply can send.")
    public record HeldBrigadeView(
            BrigadeId id,
            String name,
            @Doc("Those that this seat knows of.") List<UnitId> units,
            String where,

            @Doc("The turn on which it comes, while it is on its way.") @Nullable
            Integer due,

            boolean arrived) {}

    static DispatchesView of(Battle battle, DispatchesSettings settings, Sight sight) {
        return new DispatchesView(
                settings.sendCost(),
                settings.readCost(),
                battle.sides().stream()
                        .map(Side::id)
                        .filter(side -> Postbags.of(battle, side).retiring())
                        .toList(),
                Frozen.index(Headquarters.all(battle), Headquarters::seat, staff -> view(staff, sight)));
    }

    private static DispatchWriterView view(Headquarters staff, Sight sight) {
        DispatchWriter writer = staff.writer();
        boolean knows = sight.knows(staff.seat());
        Side side = staff.side();
        List<HeldBrigadeView> brigades = writer.brigades().stream()
                .map(brigade -> new HeldBrigadeView(
                        brigade.id(),
                        brigade.title(),
                        side.knownAmong(brigade.units(), sight),
                        brigade.where(),
                        staff.bag().promised().get(brigade.id()),
                        staff.bag().arrived().contains(brigade.id())))
                .filter(brigade ->
                        knows || (!staff.settings().secretReply() && (brigade.arrived() || brigade.due() != null)))
                .toList();
        return new DispatchWriterView(
                side.knownAmong(List.of(writer.unit()), sight).isEmpty() ? null : writer.unit(),
                writer.writesTo(),
                writer.commandPoints(),
                staff.pointsLeft(),
                staff.bag().replies(),
                staff.modifier(),
                brigades,
                knows ? writer.table() : null);
    }
}
