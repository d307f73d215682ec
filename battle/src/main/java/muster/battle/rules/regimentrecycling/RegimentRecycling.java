package muster.battle.rules.regimentrecycling;

import java.util.List;
import java.util.Map;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.Recycler;
import muster.battle.RollRow;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.battle.units.Casualties.LossTaken;
import muster.battle.units.SetUnit.UnitAmended;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.PlayEvent;
import muster.game.Sight;
import muster.game.form.Form;
import muster.game.form.Frozen;

/** From a Chosin Reservoir scenario: the first division's lost stands come back as the second. */
@Listed(
        name = "Regiment recycling",
        summary = "A command's casualties fill the regiments of its second division, one by one."
                + " Each enters in a zone that a die picks.",
        scenarios = "chosin")
public final class RegimentRecycling extends RuleSystem<RegimentRecyclingSettings, CorpsTallies> implements Recycler {
    public RegimentRecycling() {
        super(
                "regiment-recycling",
                RegimentRecyclingSettings.class,
                CorpsTallies.class,
                RegimentRecyclingView.class,
                Filling.class,
                EnterRegiment.class,
                SetCasualties.class);
    }

    @Override
    public CorpsTallies start(Battle battle) {
        return new CorpsTallies(battle.sides().stream()
                .flatMap(side -> settings(battle).of(side.id()).stream()
                        .map(corps -> new CorpsTally(side.id(), corps, 0, corps.secondDivision(), List.of())))
                .toList());
    }

    @Override
    public void check(Battle battle, Faults faults) {
        SettingsCheck.bySide(battle, settings(battle).commands(), "/commands", faults, RecyclingCorps::check);
        RollRow.check(settings(battle).confusion(), 1, 6, "/confusion", faults);
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        return CorpsTallies.of(battle, side.id()).stream()
                .flatMap(tally -> Frozen.concat(tally.filled(), tally.unfilled()).stream())
                .toList();
    }

    @Override
    public List<UnitId> recycles(Battle battle, Side side) {
        return settings(battle).of(side.id()).stream()
                .flatMap(corps -> corps.units().stream())
                .toList();
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        if (event instanceof LossTaken loss) {
            Filling.count(draft, loss);
        } else if (event instanceof UnitAmended amended) {
            // The next regiment may now be a smaller one.
            CorpsTallies.of(draft.play(), amended.side())
                    .forEach(tally -> Filling.fill(draft, tally.side(), tally.id()));
        }
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        EnterRegiment.offer(battle, side, offers);
    }

    @Override
    public List<Form> amendments(Battle battle, Side side, Sight sight) {
        return SetCasualties.forms(battle, side, sight);
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return RegimentRecyclingView.of(battle, settings(battle), sight);
    }

    @Override
    public Map<String, String> rollLabels() {
        return Map.of("command confusion", "the Command Confusion of {}");
    }
}
