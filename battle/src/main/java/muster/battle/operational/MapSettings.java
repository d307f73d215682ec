package muster.battle.operational;

import muster.battle.RuleSettings;
import org.jspecify.annotations.Nullable;

/** The settings of a system that is played on the hex map. Where several are in use, one map serves them all. */
public interface MapSettings extends RuleSettings {
    @Nullable
    HexMap map();
}
