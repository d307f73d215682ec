package muster.campaign.rules.houserules;

import muster.battle.UnitId;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.forces.ForceId;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Id;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

@Doc("What a name in a house rule stands for. A thing is looked up afresh each time, so a rule sees its own effects.")
public record Named(
        Sort sort,
        @Doc("A thing's id, a number or a text.") Scalar value,
        @Doc("An army's or a unit's.") @Nullable Seat country,
        @Doc("A unit's.") @Nullable ForceId army,

        @Doc("A unit's number in its list or roll.") @Nullable
        Integer number,

        @Doc("A side's.") @Nullable BattleKey battle) {

    static final Named CAMPAIGN = of(Sort.CAMPAIGN, "campaign");

    static Named of(Sort sort, Object value) {
        return new Named(sort, new Scalar(value instanceof Id id ? id.value() : value), null, null, null, null);
    }

    static Named army(ForceId army, Seat country) {
        return new Named(Sort.ARMY, new Scalar(army.value()), country, null, null, null);
    }

    static Named unit(UnitId unit, Seat country, ForceId army, int number) {
        return new Named(Sort.UNIT, new Scalar(unit.value()), country, army, number, null);
    }

    static Named side(BattleKey battle, Seat side) {
        return new Named(Sort.SIDE, new Scalar(side.value()), side, null, null, battle);
    }

    String id() {
        return value.text();
    }
}
