package muster.battle.rules.solocommands;

import java.util.Locale;
import muster.battle.Zone;
import muster.game.form.Doc;

@Doc("A part of a solo army: a zone's units, the Reserve behind the centre, or the reinforcements off the table.")
public enum SoloCommand {
    LEFT("Left flank", Zone.LEFT),
    CENTRE("Centre", Zone.CENTRE),
    RIGHT("Right flank", Zone.RIGHT),
    RESERVE("Reserve", Zone.CENTRE),
    REINFORCEMENTS("Reinforcements", Zone.CENTRE);

    private final String title;
    private final Zone zone;

    SoloCommand(String title, Zone zone) {
        this.title = title;
        this.zone = zone;
    }

    static SoloCommand of(Zone zone) {
        return switch (zone) {
            case LEFT -> LEFT;
            case CENTRE -> CENTRE;
            case RIGHT -> RIGHT;
        };
    }

    /** Where a d6 puts a unit at the start. */
    static SoloCommand dealtBy(int roll) {
        return roll == 6 ? REINFORCEMENTS : joinedBy(roll);
    }

    /** Where a d6 puts reinforcements. */
    static SoloCommand joinedBy(int roll) {
        return switch (roll) {
            case 1 -> LEFT;
            case 2 -> RIGHT;
            case 3, 4 -> CENTRE;
            default -> RESERVE;
        };
    }

    Zone zone() {
        return zone;
    }

    /** At the start of a sentence. */
    String title() {
        return title;
    }

    /** Within a sentence. */
    String phrase() {
        return "the " + (this == RESERVE ? title : title.toLowerCase(Locale.ROOT));
    }
}
