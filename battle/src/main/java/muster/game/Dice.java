package muster.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rolls of one entry: from the seed, or from the faces that the players threw. */
final class Dice {
    private final Chance chance;
    private final int entry;
    private final List<Integer> thrown;
    private final List<Roll> rolls = new ArrayList<>();
    private final boolean rerun;
    private int used;

    Dice(Chance chance, int entry, List<Integer> thrown, boolean rerun) {
        this.rerun = rerun;
        this.chance = chance;
        this.entry = entry;
        this.thrown = thrown;
    }

    List<Integer> fromSeed(String commitment, Roll.Occasion occasion, int count, Audience audience) {
        List<Integer> faces = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Roll.Kept kept = kept(occasion);
            if (kept == null) {
                int face = chance.face(commitment, entry, rolls.size(), occasion.die(), occasion.purpose());
                add(occasion, face, Roll.Source.SERVER, audience, null);
            } else {
                add(occasion, kept.face(), Roll.Source.KEPT, audience, kept.first());
            }
            faces.add(last().face());
        }
        return List.copyOf(faces);
    }

    private Roll.@Nullable Kept kept(Roll.Occasion occasion) {
        return rerun ? chance.kept(rolls.size(), occasion) : null;
    }

    private void add(
            Roll.Occasion occasion, int face, Roll.Source source, Audience audience, Roll.@Nullable Place first) {
        rolls.add(new Roll(
                rolls.size(),
                occasion.purpose(),
                occasion.die(),
                face,
                source,
                audience,
                occasion.about(),
                occasion.when(),
                first));
    }

    /** @param following how many dice are sure to come after these, for the same purpose and other subjects */
    List<Integer> fromTable(Roll.Occasion occasion, int count, int following, Supplier<String> label) {
        String purpose = occasion.purpose();
        Die die = occasion.die();
        List<Integer> faces = thrown.subList(used, Math.min(used + count, thrown.size()));
        for (int face : faces) {
            Refusal.unless(
                    die.shows(face),
                    "impossible-face",
                    "The die for " + purpose + " (" + die.value() + ") can't show " + face + ".");
            // It takes the place of the one that a rerun would have kept.
            kept(occasion);
            add(occasion, face, Roll.Source.TABLE, Audience.ALL, null);
        }
        int missing = count - faces.size();
        if (missing > 0) {
            Refusal.Throw needed = new Refusal.Throw(purpose, die, missing + following, label.get(), following > 0);
            throw new Refusal(
                    Refusal.Ground.AGAINST_THE_RULES,
                    "dice-needed",
                    "Throw " + needed.count() + " × " + die.value() + (needed.oneByOne() ? ", the first for " : " for ")
                            + needed.label() + ", add the faces to \"dice\", and send the command again.",
                    List.of(),
                    needed);
        }
        used += count;
        return List.copyOf(faces);
    }

    void requireAllUsed() {
        Refusal.unless(
                used == thrown.size(),
                "too-many-dice",
                "This command takes " + used + " of the table's dice, not " + thrown.size() + ".");
    }

    /** Whether sending this refusal would let a seat learn of a roll and then try something else. */
    boolean wouldLeak(Refusal refusal) {
        boolean aboutTableDice = refusal.needed() != null || refusal.code().equals("impossible-face");
        return !aboutTableDice && drew();
    }

    boolean drew() {
        return rolls.stream().anyMatch(roll -> roll.source() != Roll.Source.TABLE);
    }

    Roll last() {
        return rolls.get(rolls.size() - 1);
    }

    boolean drewOpenly() {
        return rolls.stream()
                .anyMatch(roll ->
                        roll.source() != Roll.Source.TABLE && roll.audience().equals(Audience.ALL));
    }

    List<Roll> rolls() {
        return List.copyOf(rolls);
    }
}
