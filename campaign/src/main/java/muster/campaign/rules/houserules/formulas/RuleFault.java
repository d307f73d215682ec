package muster.campaign.rules.houserules.formulas;

import muster.game.Refusal;

/** The refusal of a house rule that is faulty, or fails as it runs. */
public final class RuleFault {
    private RuleFault() {}

    public static Refusal of(String detail) {
        return Refusal.of("faulty-house-rule", detail);
    }

    public static void unless(boolean sound, String detail) {
        if (!sound) {
            throw of(detail);
        }
    }
}
