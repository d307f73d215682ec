package muster.battle.operational;

import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("How a corps stands.")
public record CorpsStanding(
        boolean demoralised,

        @Doc("In good form it shrugs off one demoralisation. In poor form it starts demoralised.") @Nullable
        CorpsForm form,

        @Doc("Its commander's form, which changes how far its counters move.") @Nullable
        CorpsForm commander,

        @Doc("Where it must set up, if not just anywhere in the deployment zone.") @Nullable
        HexArea area) {
    static final CorpsStanding USUAL = new CorpsStanding(false, null, null, null);

    public CorpsStanding inForm(CorpsForm next) {
        return new CorpsStanding(next == CorpsForm.POOR, next, commander, area);
    }

    public CorpsStanding ledIn(CorpsForm next) {
        return new CorpsStanding(demoralised, form, next, area);
    }

    public CorpsStanding settingUpIn(HexArea next) {
        return new CorpsStanding(demoralised, form, commander, next);
    }
}
