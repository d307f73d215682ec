package muster.battle.rules.hideouts;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.Question;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.battle.setup.Enlist.UnitsEnlisted;
import muster.game.Action;
import muster.game.Better;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** The insurgent's reserve comes out of buildings that the Recovery Team must clear. */
@Listed(
        name = "Hideouts",
        summary = "The insurgent names a few buildings as hideouts, openly or in secret, and each turn troops appear at"
                + " one of them. The other side stops them by getting a unit inside each, uncontested.",
        scenarios = "the-recovery-team")
public final class Hideouts extends RuleSystem<HideoutsSettings, HideoutMap> {
    static final String ID = "hideouts";

    public Hideouts() {
        super(
                ID,
                HideoutsSettings.class,
                HideoutMap.class,
                HideoutsView.class,
                RollHideouts.class,
                NameHideouts.class,
                Emerging.class,
                EnterBuilding.class);
    }

    @Override
    public HideoutMap start(Battle battle) {
        return new HideoutMap(0, List.of(), Frozen.noMap(), Frozen.noMap(), false);
    }

    @Override
    public void check(Battle battle, Faults faults) {
        HideoutsSettings settings = settings(battle);
        SettingsCheck.side(battle, settings.insurgent(), "/insurgent", faults)
                .ifPresent(side -> SettingsCheck.units(side, settings.reserve(), new HashSet<>(), "/reserve", faults));
        faults.repeats(settings.buildings(), Building::id, "/buildings", "building");
        int most = settings.baseHideouts() + Die.D3.sides();
        faults.unless(
                settings.buildings().size() >= most,
                "/buildings",
                "The insurgent may roll " + most + " hideouts, so list at least " + most + " buildings, not "
                        + settings.buildings().size() + ".");
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        return side.id().equals(settings(battle).insurgent()) ? settings(battle).reserve() : List.of();
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        if (event instanceof UnitsEnlisted enlisted) {
            NameHideouts.clear(draft, enlisted.side());
        }
    }

    @Override
    public void onTurnStart(Draft<Battle> draft) {
        Emerging.run(draft);
    }

    @Override
    public List<Question> questions(Battle battle) {
        Seat insurgent = settings(battle).insurgent();
        HideoutMap map = state(battle);
        if (map.count() == 0) {
            return List.of(new Question(
                    insurgent, "roll for its hideouts", Action.of("Roll for hideouts", new RollHideouts())));
        }
        return map.named().isEmpty()
                ? List.of(new Question(
                        insurgent, "name " + Words.count(map.count(), "hideout"), NameHideouts.action(battle)))
                : List.of();
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        NameHideouts.offerAgain(battle, side, offers);
        offers.reports(EnterBuilding::offer);
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return HideoutsView.of(battle, sight);
    }

    @Override
    public Map<String, Better> betterFaces() {
        return Map.of("hideouts", Better.HIGH, "troops", Better.HIGH);
    }

    @Override
    public Map<String, String> rollLabels() {
        return Map.of(
                "hideouts",
                "the number of hideouts that {} may name",
                "troops",
                "the number of troops of {} that leave hiding");
    }
}
