package muster.battle.rules.vedettes;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.battle.operational.BoardView;
import muster.battle.operational.OperationalSystem;
import muster.battle.operational.ReportCorps;
import muster.battle.units.Casualties.UnitDestroyed;
import muster.battle.units.SetUnit.UnitAmended;
import muster.game.Draft;
import muster.game.Listed;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/** After a design note by Operational Studies Group. */
@Listed(
        name = "Vedettes",
        summary = "Full-strength infantry turns to its reduced face to send vedettes out over a hex map,"
                + " and turns back when it has collected them all.")
public final class Vedettes extends OperationalSystem<VedettesSettings, VedettePosts> {
    @Doc("What one seat knows of the vedettes.")
    public record VedettesView(
            BoardView board,
            int supply,
            int reach,
            boolean lossKeepsReduced,
            VedettesSettings.VedetteFate whenDemoralised,
            @Doc("Only the sides whose secrets you know.") SortedMap<Seat, VedetteSupply> sides)
            implements RuleView {}

    @Doc("A side's vedettes: how many counters are `left`, and which units have some out.")
    public record VedetteSupply(int left, List<VedettePosts.VedettePost> posts) {}

    public Vedettes() {
        super(
                "vedettes",
                VedettesSettings.class,
                VedettePosts.class,
                VedettesView.class,
                DetachVedettes.class,
                RecallVedettes.class);
    }

    @Override
    public boolean createsUnits() {
        return true;
    }

    @Override
    public VedettePosts start(Battle battle) {
        return new VedettePosts(List.of(), Frozen.noMap());
    }

    @Override
    protected List<UnitId> raised(Battle battle, Side side) {
        return VedettePosts.raised(battle, side.id());
    }

    @Override
    protected Battle cleared(Battle battle, Seat side) {
        return VedettePosts.change(
                VedettePosts.withRaised(battle, side, List.of()),
                posts -> Frozen.without(posts, post -> post.side().equals(side)));
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        super.after(draft, event);
        if (event instanceof ReportCorps.CorpsReported report && report.demoralised()) {
            RecallVedettes.onDemoralised(draft, report.side(), report.corps());
        } else if (event instanceof UnitDestroyed || event instanceof UnitAmended) {
            RecallVedettes.closeEmptyPosts(draft);
        }
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        super.offer(battle, side, offers);
        DetachVedettes.offer(battle, side, offers);
        RecallVedettes.offer(battle, side, offers);
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        VedettesSettings settings = settings(battle);
        return new VedettesView(
                BoardView.of(battle, sight),
                settings.supply(),
                settings.reach(),
                settings.lossKeepsReduced(),
                settings.whenDemoralised(),
                Frozen.index(
                        Frozen.without(battle.sides(), side -> !sight.knows(side.id())),
                        Side::id,
                        side -> new VedetteSupply(settings.left(side), VedettePosts.of(battle, side.id()))));
    }
}
