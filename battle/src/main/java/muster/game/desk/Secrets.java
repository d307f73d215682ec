package muster.game.desk;

import java.util.List;
import java.util.function.Function;
import muster.game.DeskEvent;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * The game's seeds, and how much of it has opened.
 *
 * @param openedThrough the last entry that every seat may read as anyone
 */
public record Secrets(List<Seed> seeds, int openedThrough) {
    static final Secrets NONE = new Secrets(List.of(), 0);

    /** A seed, in force from the entry that committed it. */
    public record Seed(String commitment, int from, boolean revealed) {}

    /** The commitment of the seed that rolls now, if there is one. */
    public @Nullable String commitment() {
        if (seeds.isEmpty()) {
            return null;
        }
        Seed last = seeds.get(seeds.size() - 1);
        return last.revealed() ? null : last.commitment();
    }

    /** Whether every seat may read that entry as anyone. */
    public boolean opened(int entry) {
        return entry <= openedThrough;
    }

    boolean revealedAt(int entry) {
        return seeds.stream()
                .filter(seed -> seed.from() <= entry)
                .reduce((a, b) -> b)
                .map(Seed::revealed)
                .orElse(true);
    }

    public Secrets openThrough(int entry) {
        return new Secrets(seeds, entry);
    }

    @Doc("The server fixed its coming dice. `commitment` is the SHA-256 of the seed's 32 bytes.")
    @News(0)
    public record SeedCommitted(String commitment) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Secrets secrets = desk.secrets();
            List<Seed> seeds = secrets.seeds;
            // A run of revealed seeds answers as its first does, so the list needn't grow with the years.
            if (seeds.size() > 1
                    && seeds.get(seeds.size() - 1).revealed()
                    && seeds.get(seeds.size() - 2).revealed()) {
                seeds = seeds.subList(0, seeds.size() - 1);
            }
            return desk.with(
                    new Secrets(Frozen.plus(seeds, new Seed(commitment, entry, false)), secrets.openedThrough));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The server committed to a seed for its dice.";
        }
    }

    @Doc("A seed is public, so its rolls can be checked.")
    @News(0)
    public record SeedRevealed(
            String seed,
            String commitment,

            @Doc("True if a rewind gave the seed up. Otherwise the entries so far open with it.")
            boolean abandoned)
            implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Secrets secrets = desk.secrets();
            List<Seed> seeds = Frozen.change(
                    secrets.seeds,
                    held -> held.commitment().equals(commitment),
                    held -> new Seed(commitment, held.from(), true));
            return desk.with(new Secrets(seeds, abandoned ? secrets.openedThrough : entry));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return abandoned
                    ? "The server revealed a seed that is no longer in use."
                    : "The server revealed its seed, and the secrets so far are open to all.";
        }
    }
}
